%! Each {member} cell shares an edge with exactly one other.
%@ input member: cells = black

#program plain.
:- member(C), not member(A) : adj(C,A).
:- adj(C,A), adj(C,B), A < B, member(C), member(A), member(B).

#program shortcut.
:- member(C), not member(C-1000), not member(C-1), not member(C+1), not member(C+1000).
:- member(C), member(C+(-1;1)), member(C+(-1000;1000)).
:- member(C), member(C-1), member(C+1).
:- member(C), member(C-1000), member(C+1000).
