%! Every group of {member} cells reaches the edge of the board.
%@ input member: cells = black

reached(C) :- rim(C), member(C).
reached(B) :- reached(A), adj(A,B), member(B).

:- member(C), not reached(C).
