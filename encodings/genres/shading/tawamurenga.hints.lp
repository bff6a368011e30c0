%@ size 8x8
%@ setter numbers: 0..6
%@ setter black: 60%
