%@ size 10x10
%@ setter numbers: 1..9
%@ setter black: 30%
