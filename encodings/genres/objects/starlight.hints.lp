%@ setter planets: 20%
%@ size 8x8
