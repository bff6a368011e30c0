%! Blacken some circles. No three circles of one colour stand next to each other in a row, a column or a diagonal.
%@ genre Nondango
%@ text Blacken exactly one circle in each region. No three circles in consecutive cells of a row, a column or a diagonal
%@ text have the same colour.
%@ source puzz.link
%@ needs square
%@ clue circles: marks
%@ answer black: marks
%@ draw circles: none
%@ draw black: black-circle

{ black(C) } :- circles(C).

&per_region(black, count(1)).

three(A,B,C) :- D = (e;se;s;sw), ahead(A,D,B), ahead(B,D,C), circles(A), circles(B), circles(C).
:- three(A,B,C), black(A), black(B), black(C).
:- three(A,B,C), not black(A), not black(B), not black(C).

#program picture.
&draw(white_circle,C) :- circles(C), not solved.
&draw(white_circle,C) :- circles(C), not black(C), solved.
