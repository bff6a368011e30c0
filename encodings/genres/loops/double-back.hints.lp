%@ size 8x8
%@ setter regions: 3..8
%@ setter blocks: none
