%@ rule rectangular-loops
#program redundant.
% The two corners of a side turn the same way. hook(C,D,S): a side that began with a turn to S leaves C in direction D.
across(e,n; e,s; s,e; s,w).
hook(C,D,S) :- across(D,S), turn(C), exit(C,D), exit(C,S).
hook(B,D,S) :- hook(A,D,S), step(A,D,B), exit(B,D).

:- hook(A,D,S), step(A,D,B), not exit(B,D), not exit(B,S).
:- hook(C,D,S), hook(C,D,T), S < T.
:- across(D,_), exit(C,D), not hook(C,D,S) : across(D,S).
