%! Every line runs from one {ends} cell to another, and every such cell is the end of a line.
%! Lines do not branch or cross.
%@ input ends: cells
%@ input lines: lines

reached(C) :- ends(C).
reached(B) :- reached(A), lines(A,B).
reached(A) :- reached(B), lines(A,B).

:- ends(C), #count { A : lines(A,C); B : lines(C,B) } != 1.
:- lines(C), not reached(C).

#program plain.
:- lines(C), not ends(C), #count { A : lines(A,C); B : lines(C,B) } != 2.

#program shortcut.
exit(A,B-A; B,A-B) :- lines(A,B).

:- exit(C,D), not ends(C), not exit(C,E) : direction(_,E), E != D.
:- exit(C,D), exit(C,E), exit(C,F), D < E, E < F.
