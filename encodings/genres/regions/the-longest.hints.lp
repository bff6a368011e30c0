%@ size 10x10
%@ setter walls: keep
%@ setter parts: 55%

#program setter.
&no_single_cells.
