%@ genre Dotchi Dotchi Loop
%@ also dotchi2
%@ text Draw one loop through the centres of neighbouring cells, without branches or crossings. In each region it passes
%@ text either all white circles and no black one, or all black circles and no white one, and at least one circle. It
%@ text goes straight through the white circles that it passes, and turns in the black ones.
%@ source puzz.link
%! In each region the loop passes all circles of one colour, at least one, and none of the other. It goes straight
%! through white circles and turns in black ones.
%@ needs square
%@ clue regions: regions
%@ clue circles: symbols w b
%@ answer lines: lines
%@ draw circles: w=white-circle b=black-circle

&loops.
&one_line(anchors(circles)).
&exits(lines).

region(R)   :- regions(_,R).
chosen(R,S) :- circles(C,S), regions(C,R), lines(C).

:- region(R), #count { S : chosen(R,S) } != 1.
:- circles(C,S), regions(C,R), chosen(R,S), not lines(C).
:- circles(C,w), turn(C).
:- circles(C,b), straight(C).
