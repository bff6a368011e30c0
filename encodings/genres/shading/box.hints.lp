%@ size 8x8
%@ setter top, left: 1..36 keep
%@ setter black: 50%
