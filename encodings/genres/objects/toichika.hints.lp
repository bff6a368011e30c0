%@ size 8x8
%@ setter regions: 2..6
%@ setter arrows: given 25%
%@ setter unknown: none
