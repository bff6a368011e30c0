%! Each {member} cell shares an edge with exactly one other.
%@ input member: cells = black

:- member(C), not member(A) : adj(C,A).
:- adj(C,A), adj(C,B), A < B, member(C), member(A), member(B).
