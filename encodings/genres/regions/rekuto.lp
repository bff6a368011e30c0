%@ genre Rekuto
%@ source LM 2017, round 7
%@ clue numbers: numbers

#program plain.
&rectangles.
&one_number_each.
&rectangle_sums.

%@ rule rectangle-sums
%! A number is the sum of the height and the width of its rectangle.
%@ input parts: parts
%@ clue numbers: numbers

&rectangle_sides(parts).
fits(C,N) :- numbers(C,N), height(C,H), width(C,N-H).

:- numbers(C,N), not fits(C,N).
