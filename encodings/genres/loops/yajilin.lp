%@ genre Yajilin
%@ also Yajirin
%@ source classic
%! Shade some cells black, but none with an arrow.
%@ clue arrows: pointers
%@ answer lines: lines
%@ answer black: marks

{ black(C) } :- cell(C), not arrows(C).

empty(C)          :- cell(C), not arrows(C), not black(C).
black_or_arrow(C) :- cell(C), not empty(C).

&loops.
&one_line.
&visits(empty).
&avoids(black_or_arrow).
&no_adjacent(black).
&pointer_counts(black).
