%@ size 8x8
%@ setter regions: 1..8
