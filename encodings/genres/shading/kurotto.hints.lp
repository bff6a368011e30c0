%@ size 10x10
%@ setter numbers: 0..7
%@ setter black: 45%
