%! The {member} cells and the {partner} cells pair off, so that the two of each pair share an edge.
%@ input member: cells = tents
%@ input partner: cells = trees

1 { pair(C,P) : adj(P,C) } 1 :- partner(P).
taken(C) :- pair(C,_).

:- taken(C), not member(C).
:- member(C), not taken(C).
:- pair(C,P), pair(C,Q), P < Q.
