%@ size 8x8
%@ setter regions: 4..8
%@ setter sums: 2..8
%@ setter walls: none
