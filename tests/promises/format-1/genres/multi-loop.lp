%@ genre Multi Loop
%@ source LM 2017, round 2
%@ size 8x8
%@ clue numbers: numbers
%@ answer lines: lines
%@ setter numbers: 0..4 12%

&blocks.
&loops.
&visits(-numbers).
&avoids(numbers).
&neighbour_loop_counts.
