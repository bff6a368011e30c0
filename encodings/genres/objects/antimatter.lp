%! Place a black or a white circle in some cells. [Every cell without a number has one.{fill}]
%@ genre Antimatter
%@ text Place black and white circles in cells without a number, at most one in each. [No such cell stays empty.{fill}]
%@ text No 2×2 square has four circles of one colour. Count the circles in the cells that touch a number's cell, at a
%@ text corner too. The number is the black ones minus the white ones, so it is negative where more are white.
%@ source LM 2017, round 4
%@ clue numbers: numbers ..
%@ param fill: flag = false
%@ answer circles: symbols b w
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
