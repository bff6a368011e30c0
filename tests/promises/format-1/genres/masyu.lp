%@ genre Masyu
%@ source GP 2024
%@ size 10x10
%@ clue circles: symbols w b
%@ answer lines: lines
%@ draw circles: w=white-circle b=black-circle
%@ key turns lines
%@ solver --eq=0

white(C) :- circles(C,w).
black(C) :- circles(C,b).

&loops.
&visits(circles).
&white_circles(white).
&black_circles(black).

#program plain.
&one_line.

#program shortcut.
anchor(C) :- circles(C).
anchor(C) :- not circles(_), lines(C).

&one_line(anchors(anchor)).
