%@ size 10x10
%@ setter regions: 4..10
%@ setter counts: 1..4
