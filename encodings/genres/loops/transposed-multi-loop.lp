%@ genre Transposed Multi Loop
%@ text Draw one or more loops that together pass through the centre of every cell. They neither branch nor cross. A
%@ text number on a corner tells how many different loops pass through the four cells around it.
%@ source LM 2017, round 2
%@ answer lines: lines

white(C) :- cell(C).

&loops.
&visits(white).
&corner_loop_counts.

%@ rule corner-loop-counts
%! A number on a corner tells how many different loops, or other lines, pass through the four cells around it.
%@ clue corners: corners

&loop_counts(corners, around).
