%@ size 8x8
%@ setter numbers: 2..7
%@ setter black-numbers: 2..7
%@ setter black: 50%
