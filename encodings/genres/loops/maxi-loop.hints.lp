%@ size 6x6
%@ setter regions: 3..6
%@ setter counts: 1..6
%@ setter blocks: none
