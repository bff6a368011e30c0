%@ size 10x10
%@ setter regions: 3..8
%@ setter counts: 0..6
%@ setter black: 60%
