%! The line turns in a black circle, and goes straight through the cells before and after it.
%@ needs square
%@ input black: cells
%@ input lines: lines

axis(1;1000).

:- black(C), axis(D), lines(C-D,C), lines(C,C+D).
:- black(C), axis(D), lines(C,C+D), not lines(C+D,C+2*D).
:- black(C), axis(D), lines(C-D,C), not lines(C-2*D,C-D).
