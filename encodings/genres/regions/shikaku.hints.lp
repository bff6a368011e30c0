%@ size 10x10
%@ setter numbers: 1..16
%@ setter parts: 70%

#program shortcut.
size(C,H,N/H) :- numbers(C,N), rows(Rows), H = 1..Rows, N\H = 0.
&rectangle_cover(size).

#program setter.
&no_single_cells.
