%@ genre Dotchi Loop
%@ also dotchi
%@ text Draw one loop through the centres of neighbouring cells, without branches or crossings. It passes every white
%@ text circle and no black one. In each region it either turns in all white circles, or goes straight through all of
%@ text them.
%@ source puzz.link
%! The loop avoids the black circles. In a region it turns in all white circles or in none.
%@ needs square
%@ clue regions: regions
%@ clue circles: symbols w b
%@ answer lines: lines
%@ draw circles: w=white-circle b=black-circle

white_circle(C) :- circles(C,w).

&loop_through(white_circle).
&exits(lines).

turning(R) :- circles(C,w), regions(C,R), turn(C).

:- circles(C,b), lines(C).
:- circles(C,w), regions(C,R), turning(R), straight(C).
