%@ size 10x10
%@ solver --eq=0

%@ rule white-circles
#program redundant.
:- white(C), step(C,D,B), opposite(D,E), D < E, step(C,E,A), exit(C,D), exit(B,D), exit(A,E).
