%@ genre Touching Loop
%@ text Draw one loop through the centres of all cells, without branches or crossings. A number on a corner tells how
%@ text many separate stretches of the loop lie in the four cells around it.
%@ source LM 2017, round 2
%@ reading A number counts the loop's separate stretches inside the four cells; a loop wholly inside them is one.
%@ clue corners: corners
%@ answer lines: lines

white(C) :- cell(C).

&loops.
&one_line(sure(start)).
&visits(white).
&corner_stretches.

%@ rule corner-stretches
%! A number on a corner tells how many separate stretches of line lie in the four cells around it.
%@ clue corners: corners

&stretch_counts(corners, around).
