%@ size 10x10
%@ setter regions: 2..6
%@ setter counts: 0..5
%@ setter black: 60%
