%@ genre Shikaku
%@ source classic
%@ size 10x10
%@ clue numbers: numbers

#program plain.
&rectangles.
&one_number_each.
&rectangle_areas.

#program shortcut.
size(C,H,N/H) :- numbers(C,N), rows(Rows), H = 1..Rows, N\H = 0.
&rectangle_cover(size).
