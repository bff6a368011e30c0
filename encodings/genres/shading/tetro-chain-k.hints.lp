%@ size 10x10
%@ setter black: 60%
