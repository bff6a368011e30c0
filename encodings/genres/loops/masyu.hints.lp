%@ size 10x10
%@ solver --eq=0

#program redundant.
start(C) :- C = #min { A : circles(A) }, C < #sup.

#program shortcut(square).
% Where no line ends or branches, a few clauses say all that the circles do.
axis(1;1000).

:- white(C), axis(D), lines(C,C+D), not lines(C-D,C).
:- white(C), axis(D), lines(C-D,C), not lines(C,C+D).
:- white(C), axis(D), lines(C-2*D,C-D), lines(C-D,C), lines(C+D,C+2*D).

:- black(C), axis(D), lines(C-D,C), lines(C,C+D).
:- black(C), axis(D), lines(C,C+D), not lines(C+D,C+2*D).
:- black(C), axis(D), lines(C-D,C), not lines(C-2*D,C-D).
