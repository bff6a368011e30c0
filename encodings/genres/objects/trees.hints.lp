%@ setter numbers: 0..24
%@ size 8x8
