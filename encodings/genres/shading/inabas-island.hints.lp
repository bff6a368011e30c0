%@ size 10x10
%@ setter numbers: 1..6
%@ setter black: 45%
