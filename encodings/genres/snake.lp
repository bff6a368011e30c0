%! A marked cell is an end of the snake.
%@ genre Snake
%@ source classic
%@ clue ends: marks
%@ answer black: marks
%@ draw ends: ring
%@ setter ends: keep
%@ setter black: 50%
%@ setter top, left: keep
%@ size 10x10

&reject("a snake has two ends, but {N} are marked") :- cells(Most), N = 3..Most, #count { C : ends(C) } = N.

&shading.
&snake_shape(black).
&line_counts(black).

:- ends(C), not end(C).
