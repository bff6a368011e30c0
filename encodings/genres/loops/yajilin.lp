%@ genre Yajilin
%@ also Yajirin
%@ text Shade some cells without an arrow, and draw one loop through the centres of all other cells without an arrow. It
%@ text neither branches nor crosses itself. Black cells share no edge. Cells with an arrow stay white and off the loop.
%@ text An arrow's number tells how many black cells lie in its direction, up to the edge of the board.
%@ source classic
%! Shade some cells black, but none with an arrow.
%@ clue arrows: pointers
%@ answer lines: lines
%@ answer black: marks

{ black(C) } :- cell(C), not arrows(C).

empty(C)          :- cell(C), not arrows(C), not black(C).
black_or_arrow(C) :- cell(C), not empty(C).

&loops.
&one_line(sure(start)).
&visits(empty).
&avoids(black_or_arrow).
&no_adjacent(black).
&pointer_counts(black).
