%! No four cells that follow each other in a row or column have the same colour.
%! [Each border has a black cell on exactly one side.{split_borders}]
%@ genre Aqre
%@ text Shade one connected area of cells. A number tells how many cells of its region are shaded. No four cells that
%@ text follow each other in a row or column are all shaded or all white.
%@ text [Of the two cells beside any piece of a thick line, exactly one is shaded.{split_borders}]
%@ source puzz.link
%@ needs square
%@ param split-borders: flag = false
%@ answer black: marks

&shading.
&connected(black).
&region_counts(black).
&dividers.

four(A,B,C,D) :- triple(A,B,C), triple(B,C,D).
:- four(A,B,C,D), black(A), black(B), black(C), black(D).
:- four(A,B,C,D), not black(A), not black(B), not black(C), not black(D).

:- split_borders, thick(A,B), black(A), black(B).
:- split_borders, thick(A,B), not black(A), not black(B).
