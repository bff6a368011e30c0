%@ genre Simple Loop
%@ text Draw one loop through the centres of all[ white{blocks}] cells, without branches or crossings.
%@ source LM 2017, round 2
%@ answer lines: lines

white(C) :- cell(C).

&blocks.
&loops.
&one_line(sure(start)).
&visits(white).
