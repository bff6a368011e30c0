%@ genre Yajilin
%@ source classic
%@ size 10x10
%! Shade some cells black, but none with an arrow.
%@ clue arrows: pointers
%@ answer lines: lines
%@ answer black: marks
%@ solver --lookahead=atom,1 --eq=1
%@ setter arrows: 0..4 12%

{ black(C) } :- cell(C), not arrows(C).

empty(C)          :- cell(C), not arrows(C), not black(C).
black_or_arrow(C) :- cell(C), not empty(C).

&loops.
&one_line.
&visits(empty).
&avoids(black_or_arrow).
&no_adjacent(black).
&pointer_counts(black).
