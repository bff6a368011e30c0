%@ size 10x10
%@ setter circles: keep 40%
%@ setter numbers: 1..6 keep
%@ setter parts: 65%

#program setter.
&no_single_cells.
