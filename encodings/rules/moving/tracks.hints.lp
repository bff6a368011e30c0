%@ rule moving-pieces
#program redundant.
:- flow(A,B), flow(B,A).
