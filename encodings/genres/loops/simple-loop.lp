%@ genre Simple Loop
%@ source LM 2017, round 2
%@ answer lines: lines

white(C) :- cell(C).

&blocks.
&loops.
&one_line(sure(start)).
&visits(white).
