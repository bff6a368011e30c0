%@ size 10x10
%@ setter numbers: keep
%@ setter parts: 65%

#program setter.
&no_single_cells.
