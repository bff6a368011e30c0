%@ size 10x10
%@ setter regions: 2..9 rectangles
%@ setter black: 100%
