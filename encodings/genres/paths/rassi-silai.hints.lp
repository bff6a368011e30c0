%@ size 10x10
%@ setter blocks: none
%@ setter walls: none
%@ setter regions: 6..14
