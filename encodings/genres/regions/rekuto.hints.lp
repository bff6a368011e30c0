%@ size 10x10
%@ setter numbers: 2..12
%@ setter parts: 70%

#program shortcut.
size(C,H,N-H) :- numbers(C,N), rows(Rows), H = 1..Rows, H < N.
&rectangle_cover(size).

#program setter.
&no_single_cells.
