%@ size 8x8
%@ setter black: 100%
