%@ genre Masyu
%@ also mashu, Pearl
%@ text Draw one loop through the centres of neighbouring cells, without branches or crossings. The loop passes every
%@ text circle. It goes straight through a white circle, and turns in at least one of the two cells next to it on the
%@ text loop. It turns in a black circle, and goes straight through both of those cells.
%@ source GP 2024
%@ clue circles: symbols w b
%@ answer lines: lines
%@ draw circles: w=white-circle b=black-circle
%@ key turns lines

white(C) :- circles(C,w).
black(C) :- circles(C,b).

&loops.
&one_line(sure(start)).
&visits(circles).

#program plain.
&white_circles(white).
&black_circles(black).

%@ rule white-circles
%! Where a line meets a white circle it goes straight through, and turns in the cell before it or after it, or in both.
%@ input white: cells
%@ input lines: lines

&circle_exits(white, lines).

:- exit(C,D), white(C), opposite(D,E), not exit(C,E).
:- exit(C,D), white(C), opposite(D,E), not turns_after(C,D), not turns_after(C,E).

turns_after(C,D) :- white(C), step(C,D,B), opposite(D,Back), clockwise(D,Right), clockwise(Back,Left),
                    exit(B,Right), not exit(B,Left), not exit(B,D).
turns_after(C,D) :- white(C), step(C,D,B), opposite(D,Back), clockwise(D,Right), clockwise(Back,Left),
                    exit(B,Left), not exit(B,Right), not exit(B,D).

%@ rule black-circles
%! Where a line meets a black circle it turns, and goes straight through the cells before and after it.
%@ input black: cells
%@ input lines: lines

&circle_exits(black, lines).

:- exit(C,D), black(C), opposite(D,E), exit(C,E).
:- exit(C,D), black(C), clockwise(D,Right), clockwise(Left,D), not exit(C,Left), not exit(C,Right).
:- exit(C,D), black(C), not exit(B,D) : step(C,D,B).

%@ rule circle-exits
%! It exports exit(C,D), as `exits` does, for the circles and their neighbours alone.
%@ helper
%@ input circles: cells
%@ input lines: lines

close(C)  :- circles(C).
close(B)  :- circles(C), step(C,_,B).
exit(C,D) :- close(C), leaving(C,D,A,B), lines(A,B).

#show exit/2.
