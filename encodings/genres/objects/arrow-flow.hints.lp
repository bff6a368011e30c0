%@ size 8x8
%@ setter numbers: keep 1..9
%@ setter arrows: 85%
