%@ size 8x8
%@ setter regions: 3..9
%@ setter shapes: given 40%
%@ setter unknown: none
