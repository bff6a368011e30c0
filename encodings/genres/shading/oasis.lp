%! A number tells how many other circles can be reached from it through white cells without a circle.
%@ genre Oasis
%@ text Shade some empty cells, no two of which share an edge, so that the white cells stay connected and no 2×2 square is
%@ text all white. A number tells how many other circles can be reached from its own, by steps between cells that share
%@ text an edge, without passing a shaded cell or a circle on the way.
%@ source puzz.link
%@ needs square
%@ clue numbers: numbers
%@ answer black: marks
%@ glyph oasis: white-circle; silent if ?
%@ draw numbers: oasis

&shading.
&empty_numbers(black).
&no_adjacent(black).
&connected(-black).
&no_2x2(-black).

roams(C,C) :- numbers(C,_).
roams(C,B) :- roams(C,A), adj(A,B), not black(B), not numbers(B).
meets(C,B) :- roams(C,A), adj(A,B), numbers(B), B != C.

:- numbers(C,N), #count { B : meets(C,B) } != N.
