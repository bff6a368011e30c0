%! Divide the white cells into dominoes. A number in a domino counts the black cells in the line along which it lies.
%@ genre La Paz
%@ also lapaz
%@ text Shade some cells so that no two of them share an edge, and divide all other cells into dominoes. A number in a
%@ text level domino tells how many cells of its row are shaded, and one in an upright domino how many of its column.
%@ text A domino may hold two numbers. A number is not shaded[, or else it tells nothing{liars}].
%@ text [Cells that are printed black lie in no domino, and a count ends at them.{blocks}]
%@ source puzz.link
%@ key marks black=O:shaded
%@ needs square
%@ clue numbers: numbers
%@ param liars: flag = false
%@ answer black: marks
%@ answer parts: parts
%@ draw black: black-square

&blocks.
&shading.
&no_adjacent(black).

parts(C)       :- cell(C), not black(C).
{ parts(A,B) } :- edge(A,B), not black(A), not black(B).
:- parts(C), #count { A,B : link(C,A,B), parts(A,B) } != 1.

:- numbers(C), black(C), not liars.

sees(S,D,S) :- numbers(S,_), opposite(D,_).
sees(S,D,B) :- sees(S,D,A), step(A,D,B).
:- numbers(S,N), leaving(S,D,A,B), parts(A,B), opposite(D,E), #count { C : sees(S,(D;E),C), black(C) } != N.
