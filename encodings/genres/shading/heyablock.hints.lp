%@ size 10x10
%@ setter regions: 3..7
%@ setter counts: 0..5
