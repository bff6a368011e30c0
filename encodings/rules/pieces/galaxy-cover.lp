%! Cover the board with one connected, symmetric part around each circle.
%@ helper
%@ clue centers: points
%@ answer parts: parts

&circle_cells.
taken(C) :- touches(_,C).
free(C)  :- cell(C), not taken(C).

% A cell and its opposite S-C join the part together, so the earlier of the two stands for both.
near(S,A,B)   :- may(S,A), adj(A,B), free(B), free(S-B).
inward(S,B,A)   :- near(S,A,B), 2*B < S.
inward(S,S-B,A) :- near(S,A,B), 2*B > S.
may(S,C) :- touches(S,C), 2*C <= S.
may(S,C) :- inward(S,C,_).

pair(S,C)     :- touches(S,C), 2*C <= S.
{ pair(S,C) } :- inward(S,C,A), pair(S,A).
owns(S,(C;S-C)) :- pair(S,C).

:- cell(C), #count { S : owns(S,C) } != 1.

parts(C)        :- cell(C).
parts(C,C+1)    :- owns(S,C), owns(S,C+1).
parts(C,C+1000) :- owns(S,C), owns(S,C+1000).
