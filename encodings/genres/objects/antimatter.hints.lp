%@ setter numbers: -6..6 25%
%@ size 8x8
