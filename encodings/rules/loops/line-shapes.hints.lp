%@ rule open-lines
#program shortcut.
exit(A,B-A; B,A-B) :- lines(A,B).

:- exit(C,D), not ends(C), not exit(C,E) : direction(_,E), E != D.
:- exit(C,D), exit(C,E), exit(C,F), D < E, E < F.
