%@ setter black: 30%
%@ size 10x10
