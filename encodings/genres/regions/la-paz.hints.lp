%@ size 10x10
%@ setter numbers: 0..5
%@ setter black: 20%
