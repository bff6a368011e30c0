%! Every part holds a circle.
%@ input parts: parts
%@ clue centers: points

reached(A) :- centers(A,_).
reached(B) :- reached(A), parts(A,B).
reached(A) :- reached(B), parts(A,B).

:- parts(C), not reached(C).
