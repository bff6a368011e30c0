%@ size 10x10
%@ setter chequers: keep
%@ setter black: 50%
