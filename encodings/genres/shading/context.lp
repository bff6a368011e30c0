%! A white number counts the black cells that share an edge with it, and a black number those that share only a corner.
%@ genre Context
%@ text Shade some cells, no two of which share an edge, so that the white cells stay connected. Numbers may be shaded. A
%@ text number on a white cell counts the shaded cells that share an edge with it. A number on a shaded cell counts the
%@ text shaded cells that share only a corner with it.
%@ source puzz.link
%@ needs square
%@ clue numbers: numbers 0..4
%@ answer black: marks

&shading.
&no_adjacent(black).
&connected(-black).

:- numbers(C,N), not black(C), #count { B : adj(C,B), black(B) } != N.
:- numbers(C,N), black(C), #count { B : slant(C,_,B), black(B) } != N.
