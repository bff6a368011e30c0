%@ size 10x10
%@ setter regions: 3..10
%@ setter counts: 1..8
