#program draft.
&equation_draft.

%@ rule true-equations
#program redundant.
:- equal(X,Y), digit(Y,P,D), not digit(X,P,D).
:- equations(E,I,over), bound(E,I,B), P = 0..B-1, not known((E,upto(I)),P,_).
