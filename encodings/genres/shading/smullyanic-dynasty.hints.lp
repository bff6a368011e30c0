%@ size 10x10
%@ setter numbers: 0..4
%@ setter black: 100%
