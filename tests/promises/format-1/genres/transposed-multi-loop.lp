%@ genre Transposed Multi Loop
%@ source LM 2017, round 2
%@ size 8x8
%@ answer lines: lines
%@ setter corners: 1..4

white(C) :- cell(C).

&loops.
&visits(white).
&corner_loop_counts.
