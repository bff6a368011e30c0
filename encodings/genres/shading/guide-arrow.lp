%! The star and the arrows are white, and an arrow shows the first step of the white path from its cell to the star.
%@ genre Guide Arrow
%@ text Shade some empty cells, no two of which share an edge. The white cells are connected and form no ring, not even a
%@ text 2×2 square, so one path leads from each to the star. An arrow shows the first step of that path.
%@ source puzz.link
%@ needs square
%@ clue star: marks
%@ clue arrows: directions ?
%@ answer black: marks
%@ draw star: star

&reject("the board needs exactly one star") :- #count { C : star(C) } != 1.
&reject("the arrow at {C:cell} stands on the star") :- star(C), arrows(C,_).

&shading.
&no_adjacent(black).
&connected(-black).
&no_rings(-black).

leads(A,B) :- step(A,D,B), arrows(A,D).
leads(A,B) :- adj(A,B), not arrows(A,_).
home(C)    :- star(C).
home(A)    :- home(B), leads(A,B), not black(A).

:- star(C), black(C).
:- arrows(C), not home(C).
