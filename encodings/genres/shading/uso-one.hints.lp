%@ size 10x10
%@ setter regions: 4..10 rectangles
%@ setter black: 100%
