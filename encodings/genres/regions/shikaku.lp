%@ genre Shikaku
%@ also Divide by Box
%@ text Divide the board into rectangles that hold one number each. The number tells how many cells the rectangle has.
%@ source classic
%@ clue numbers: numbers

#program plain.
&rectangles.
&one_number_each.
&rectangle_areas.

%@ rule rectangle-areas
%! A number lies in a rectangle, and tells how many cells that has.
%@ input parts: parts
%@ clue numbers: numbers

&rectangle_sides(parts).
fits(C,N) :- numbers(C,N), height(C,H), H > 0, N\H = 0, width(C,N/H).

:- numbers(C,N), not fits(C,N).
