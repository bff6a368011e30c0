%@ genre Multi Loop
%@ text Draw one or more loops that together pass through the centre of every[ white{blocks}] cell without a number.
%@ text They neither branch nor cross. A number tells how many different loops pass through the cells around it.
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
