%@ genre Transposed Turning Loop
%@ source LM 2017, round 2
%@ size 8x8
%@ answer lines: lines
%@ setter corners: 0..4

white(C) :- cell(C).

&loops.
&one_line.
&visits(white).
&corner_turns.
