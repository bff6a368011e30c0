%! Every group of {member} cells holds exactly one number, which tells how many cells it has.
%@ input member: cells = black
%@ clue numbers: numbers

% island(G,C): the cell C is in the group of the number at G.
island(G,G) :- numbers(G).

:- numbers(G,N), #count { C : island(G,C) } != N.
:- numbers(G), not member(G).

#show island/2.

#program plain.
island(G,B) :- island(G,A), adj(A,B), member(B), not numbers(B).
owned(C)    :- island(_,C).

:- member(C), not owned(C).
:- island(G,A), adj(A,B), numbers(B), B != G.

#program shortcut.
&island_reach.

island(G,B) :- island(G,A), B = A+(1;-1;1000;-1000), near(G,B), member(B).

:- island(G,A), adj(A,B), not near(G,B), member(B).
:- member(C), not island(G,C) : near(G,C).

#program lemma.
:- cell(C), #count { G : island(G,C) } > 1.

#program draft.
% Islands that stay within three steps of their number.
close(G,C)  :- cell(G), Y = -3..3, X = |Y|-3..3-|Y|, C = G+1000*Y+X, cell(C).
island(G,B) :- island(G,A), adj(A,B), close(G,B), member(B).
owned(C)    :- island(_,C).

:- member(C), not owned(C).
:- island(G,A), adj(A,B), not close(G,B), member(B).
:- island(G,C), numbers(C), C != G.
