%! The {member} cells form one snake of two cells or more, which does not touch itself, not even at a corner.
%@ input member: cells = black

&connected(member).

inner(C) :- member(C), adj(C,A), adj(C,B), A < B, member(A), member(B).
end(C)   :- member(C), not inner(C).

:- member(C), not member(N) : adj(C,N).
:- member(C), #count { N : adj(C,N), member(N) } > 2.
:- not end(C) : cell(C).

% Two cells meet at a corner alone only around a turn.
:- contact(A,B), not edge(A,B), member(A), member(B), not member(N) : adj(A,N), adj(B,N).

#show end/1.

#program redundant.
:- #count { C : end(C) } > 2.
