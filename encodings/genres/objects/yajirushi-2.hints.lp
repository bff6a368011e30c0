%@ size 8x8
%@ setter numbers: 0..4
%@ setter arrows: 35%
