%@ genre Shikaku
%@ source classic
%@ size 10x10
%@ clue numbers: numbers
%@ setter numbers: 1..16
%@ setter parts: 70%

#program plain.
&rectangles.
&one_number_each.
&rectangle_areas.

#program shortcut.
size(C,H,N/H) :- numbers(C,N), rows(Rows), H = 1..Rows, N\H = 0.
&rectangle_cover(size).

#program setter.
&no_single_cells.
