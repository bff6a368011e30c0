%@ genre Transposed Turning Loop
%@ source LM 2017, round 2
%@ answer lines: lines

white(C) :- cell(C).

&loops.
&one_line.
&visits(white).
&corner_turns.

%@ rule corner-turns
%! A number on a corner tells in how many of the four cells around it the line turns.
%@ clue corners: corners
%@ input lines: lines

straight(C) :- cell(C), D = (1;1000), lines(C-D,C), lines(C,C+D).
turn(C)     :- lines(C), not straight(C).

:- corners(K,N), #count { C : around(K,C), turn(C) } != N.
