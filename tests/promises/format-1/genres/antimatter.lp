%! Place a black or a white circle in some cells. [Every cell without a number has one.{fill}]
%@ genre Antimatter
%@ source LM 2017, round 4
%@ clue numbers: numbers ..
%@ param fill: flag = false
%@ answer circles: symbols b w
%@ draw numbers: signed-circle
%@ draw circles: b=black-circle w=white-circle
%@ setter numbers: -6..6 25%
%@ size 8x8

{ circles(C,b); circles(C,w) } 1 :- cell(C).
:- fill, cell(C), not numbers(C), not circles(C).

black_circle(C) :- circles(C,b).
white_circle(C) :- circles(C,w).

&empty_numbers(circles).
&no_2x2(black_circle).
&no_2x2(white_circle).
&differences(black_circle, white_circle).
