%! The line goes straight through a white circle, and turns in the cell before it or after it, or in both.
%@ needs square
%@ input white: cells
%@ input lines: lines

axis(1;1000).

:- white(C), axis(D), lines(C,C+D), not lines(C-D,C).
:- white(C), axis(D), lines(C-D,C), not lines(C,C+D).
:- white(C), axis(D), lines(C-2*D,C-D), lines(C-D,C), lines(C+D,C+2*D).
