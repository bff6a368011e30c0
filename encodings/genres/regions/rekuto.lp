%@ genre Rekuto
%@ text Divide the board into rectangles that hold one number each. The number is the sum of the rectangle's height and
%@ text width.
%@ source LM 2017, round 7
%@ clue numbers: numbers

#program plain.
&rectangles.
&one_number_each.
&rectangle_sums.

%@ rule rectangle-sums
%! A number lies in a rectangle, and is the sum of its height and its width.
%@ input parts: parts
%@ clue numbers: numbers

&rectangle_sides(parts).
fits(C,N) :- numbers(C,N), height(C,H), width(C,N-H).

:- numbers(C,N), not fits(C,N).
