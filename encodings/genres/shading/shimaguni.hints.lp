%@ size 10x10
%@ setter regions: 3..8
%@ setter counts: 1..6
