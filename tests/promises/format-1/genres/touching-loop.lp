%@ genre Touching Loop
%@ source LM 2017, round 2
%@ size 8x8
%@ reading A number counts the loop's separate stretches inside the four cells; a loop wholly inside them is one.
%@ answer lines: lines
%@ setter corners: 1..4

white(C) :- cell(C).

&loops.
&one_line.
&visits(white).
&corner_stretches.
