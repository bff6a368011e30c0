%@ genre Transposed Turning Loop
%@ text Draw one loop through the centres of all cells, without branches or crossings. A number on a corner tells in how
%@ text many of the four cells around it the loop turns.
%@ source LM 2017, round 2
%@ answer lines: lines

white(C) :- cell(C).

&loops.
&one_line(sure(start)).
&visits(white).
&corner_turns.

%@ rule corner-turns
%! A number on a corner tells in how many of the four cells around it the line turns.
%@ clue corners: corners
%@ input lines: lines

&exits(lines).
&window_counts(corners, around, turn).
