%@ genre Masyu
%@ also mashu, Pearl
%@ source GP 2024
%@ clue circles: symbols w b
%@ answer lines: lines
%@ draw circles: w=white-circle b=black-circle
%@ key turns lines

white(C) :- circles(C,w).
black(C) :- circles(C,b).

&loops.
&visits(circles).
&white_circles(white).
&black_circles(black).

#program plain.
&one_line.

%@ rule white-circles
%! The line goes straight through a white circle, and turns in the cell before it or after it, or in both.
%@ needs square
%@ input white: cells
%@ input lines: lines

axis(1;1000).

:- white(C), axis(D), lines(C,C+D), not lines(C-D,C).
:- white(C), axis(D), lines(C-D,C), not lines(C,C+D).
:- white(C), axis(D), lines(C-2*D,C-D), lines(C-D,C), lines(C+D,C+2*D).

%@ rule black-circles
%! The line turns in a black circle, and goes straight through the cells before and after it.
%@ needs square
%@ input black: cells
%@ input lines: lines

axis(1;1000).

:- black(C), axis(D), lines(C-D,C), lines(C,C+D).
:- black(C), axis(D), lines(C,C+D), not lines(C+D,C+2*D).
:- black(C), axis(D), lines(C-D,C), not lines(C-2*D,C-D).
