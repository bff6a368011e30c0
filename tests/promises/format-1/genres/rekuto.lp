%@ genre Rekuto
%@ source LM 2017, round 7
%@ size 10x10
%@ clue numbers: numbers
%@ setter numbers: 2..12
%@ setter parts: 70%

#program plain.
&rectangles.
&one_number_each.
&rectangle_sums.

#program shortcut.
size(C,H,N-H) :- numbers(C,N), rows(Rows), H = 1..Rows, H < N.
&rectangle_cover(size).

#program setter.
&no_single_cells.
