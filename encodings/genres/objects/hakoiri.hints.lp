%@ size 8x8
%@ setter regions: 4..7
%@ setter shapes: given
%@ setter unknown: none
