%! A marked cell is an end of the snake.
%@ genre Snake
%@ source classic
%@ clue ends: marks
%@ answer black: marks
%@ draw ends: ring

&reject("a snake has two ends, but more are marked") :- #count { C : ends(C) } > 2.

&shading.
&snake_shape(black).
&line_counts(black).

:- ends(C), not end(C).
