%@ size 8x8
%@ setter numbers: 1..9
