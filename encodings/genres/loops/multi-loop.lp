%@ genre Multi Loop
%@ source LM 2017, round 2
%@ clue numbers: numbers
%@ answer lines: lines

&blocks.
&loops.
&visits(-numbers).
&avoids(numbers).
&neighbour_loop_counts.

%@ rule neighbour-loop-counts
%! A number tells how many different loops, or other lines, pass through the cells that touch its own.
%@ clue numbers: numbers

&loop_counts(numbers, touch).
