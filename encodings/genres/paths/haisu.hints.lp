%@ size 6x6
%@ setter regions: 5..10
%@ setter numbers: 1..3

#program redundant.
:- begun(R,C,K), K > 1, not begun(R,C,K-1).

#program setter.
:- numbers(C), start(C).
:- numbers(C), goal(C).
