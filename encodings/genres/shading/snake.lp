%! A marked cell is an end of the snake. [A diamond lies on the snake, but not at an end.{middles}]
%@ genre Snake
%@ text Shade a snake: a chain of cells joined by their edges that does not touch itself, not even at a corner. [A
%@ text circle marks one of its ends.{ends}] A number beside the board tells how many cells of the snake its row or
%@ text column has. [A diamond lies on the snake, but not at an end.{middles}]
%@ source classic
%@ clue ends: marks
%@ clue middles: marks
%@ answer black: marks
%@ draw ends: ring
%@ draw middles: diamond

&reject("a snake has two ends, but more are marked") :- #count { C : ends(C) } > 2.

&shading.
&snake_shape(black).
&line_counts(black).

:- ends(C), not end(C).
:- middles(C), not black(C).
:- middles(C), end(C).
