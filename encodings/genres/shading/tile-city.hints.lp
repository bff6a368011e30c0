%@ size 10x10
%@ setter regions: 1..4
%@ setter numbers: 1..4
%@ setter black: 40%

#program layout.
&tile_city_layout.
