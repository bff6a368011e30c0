%@ size 10x10
%@ setter signs: keep
%@ setter parts: 60%

#program setter.
&no_single_cells.
