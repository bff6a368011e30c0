%! A triangle stands on a white cell that shares edges with three white cells. Any other white cell does so with two.
%@ genre Sansa Road
%@ also sansaroad
%@ text Shade some cells so that the white ones form a connected network of roads, with no 2×2 square all white. A triangle
%@ text marks a fork: a white cell that shares an edge with exactly three other white cells. Every other white cell
%@ text shares an edge with exactly two. Of the cells that a black dot touches, more than half are shaded. At a grey
%@ text dot exactly half are, and at a white dot fewer.
%@ source puzz.link
%@ needs square
%@ clue forks: marks
%@ clue dots: point symbols w g b
%@ answer black: marks
%@ draw forks: triangle

&shading.
&connected(-black).
&no_2x2(-black).
&majority_dots(black).

:- forks(C), black(C).
:- forks(C), #count { B : adj(C,B), not black(B) } != 3.
:- cell(C), not black(C), not forks(C), #count { B : adj(C,B), not black(B) } != 2.
