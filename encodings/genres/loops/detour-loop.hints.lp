%@ size 10x10
%@ setter regions: 2..5
%@ setter counts: 0..5
%@ setter blocks: none
