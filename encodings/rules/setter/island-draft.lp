%! One number in each white group, which tells its size, however far the group spreads.
%@ helper
%@ clue numbers: numbers
%@ answer black: marks

#program setter.
island(G,G) :- numbers(G).
island(G,B) :- island(G,A), adj(A,B), not black(B).
owned(C)    :- island(_,C).
:- numbers(G), black(G).
:- cell(C), not black(C), not owned(C).
:- island(G,C), numbers(C), C != G.
:- numbers(G,N), #count { C : island(G,C) } != N.
