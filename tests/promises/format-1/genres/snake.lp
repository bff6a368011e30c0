%! A marked cell is an end of the snake.
%@ genre Snake
%@ source classic
%@ clue ends: marks
%@ answer black: marks
%@ draw ends: ring
%@ solver --trans-ext=no
%@ setter ends: keep
%@ setter black: 50%
%@ setter top, left: keep
%@ size 10x10

&reject("a snake has two ends, but more are marked") :- #count { C : ends(C) } > 2.

&shading.
&snake_shape(black).
&line_counts(black).

:- ends(C), not end(C).
