%@ genre Masyu
%@ source GP 2024
%@ size 10x10
%@ clue circles: symbols w b
%@ answer lines: lines
%@ draw circles: w=white-circle b=black-circle
%@ key turns lines

white(C) :- circles(C,w).
black(C) :- circles(C,b).

&loops.
&one_line(circles).
&white_circles(white).
&black_circles(black).
