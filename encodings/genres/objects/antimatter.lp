%! Place a black or a white circle in some cells. [Every cell without a number has one.{fill}]
%@ genre Antimatter
%@ text Place black and white circles in cells without a number, at most one in each. [No such cell stays empty.{fill}]
%@ text No 2×2 square has four circles of one colour. A number compares the circles in the cells that touch its own, at
%@ text a corner too. On a black ground it tells how many more of them are black than white, and on a white ground how
%@ text many more are white than black. [Around a 0 there are equally many.{numbers=0}]
%@ source LM 2017, round 4
%@ clue numbers: numbers ..
%@ param fill: flag = false
%@ answer circles: symbols b w
%@ draw numbers: signed-circle
%@ draw circles: b=black-circle w=white-circle

{ circles(C,b); circles(C,w) } 1 :- cell(C).
:- fill, cell(C), not numbers(C), not circles(C).

black_circle(C) :- circles(C,b).
white_circle(C) :- circles(C,w).

&empty_numbers(circles).
&no_2x2(black_circle).
&no_2x2(white_circle).
&differences(black_circle, white_circle).

%@ rule differences
%! A number is the count of {plus} cells that touch it, minus the count of {minus} cells that do.
%@ input plus: cells
%@ input minus: cells
%@ clue numbers: numbers ..

:- numbers(C,N), #sum { 1,B : touch(C,B), plus(B); -1,B : touch(C,B), minus(B) } != N.
