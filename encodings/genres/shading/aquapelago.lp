%! A number is black, and tells how many black cells hang together with it through corners, itself included.
%@ genre Aquapelago
%@ text Shade some cells, no two of which share an edge; the cells with a clue are among them. The white cells stay
%@ text connected, and fill no 2×2 square. A number tells how many shaded cells hang together with it through corners,
%@ text itself included.
%@ source puzz.link
%@ needs square
%@ clue numbers: numbers
%@ answer black: marks
%@ draw numbers: shade

&shading.
&no_adjacent(black).
&no_2x2(-black).
&connected(-black).

radius(C,2*N) :- numbers(C,N).
&within(radius).

chained(C,C) :- numbers(C,_).
chained(C,B) :- chained(C,A), slant(A,_,B), near(C,B), black(B).

:- numbers(C), not black(C).
:- numbers(C,N), #count { B : chained(C,B) } != N.
