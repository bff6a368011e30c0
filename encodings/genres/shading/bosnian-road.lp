%! The black cells form a loop, one cell wide, that does not touch itself, not even at a corner.
%@ genre Bosnian Road
%@ text Shade one loop of cells, one cell wide, that does not touch itself, not even at a corner. It avoids the grey cells.
%@ text A number tells how many of the eight cells around it are shaded.
%@ source puzz.link
%@ reading A 2×2 square by itself is a loop.
%@ needs square
%@ clue numbers: numbers 0..8
%@ answer black: marks
%@ draw numbers: tint

&shading.
&mine_clues(black).
&connected(black).

:- not black(_).
:- black(C), #count { B : adj(C,B), black(B) } != 2.
:- diagonal(A,B), black(A), black(B), not black(C) : adj(A,C), adj(B,C).
