%! A white number tells how many black cells touch it. A black number differs from the count of those and itself.
%@ genre Smullyanic Dynasty
%@ also smullyan
%@ text Shade some cells, no two of which share an edge, so that the white cells stay connected. Numbers may be shaded. Each
%@ text number claims how many cells are shaded among its own and the eight around it. Those on white cells are right,
%@ text and those on shaded cells are wrong.
%@ source puzz.link
%@ clue numbers: numbers 0..9
%@ answer black: marks

&shading.
&no_adjacent(black).
&connected(-black).

:- numbers(C,N), not black(C), #count { B : touch(C,B), black(B) } != N.
:- numbers(C,N), black(C), #count { B : touch(C,B), black(B) } = N-1.
