%! Every group of {member} cells holds exactly one number, which tells how many cells it has.
%@ input member: cells
%@ clue numbers: numbers

% island(G,C): the cell C is in the group of the number at G.
island(G,G) :- numbers(G).
island(G,B) :- island(G,A), adj(A,B), member(B), not numbers(B).
owned(C)    :- island(_,C).

:- member(C), not owned(C).
:- island(G,A), adj(A,B), numbers(B), B != G.
:- numbers(G,N), #count { C : island(G,C) } != N.
