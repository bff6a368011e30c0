%! Galaxies of a moderate size, of which few are single cells.
%@ helper
%@ clue centers: points
%@ answer parts: parts

#program setter.
&circle_cells.

% S-C is opposite C, as in the circle named S.
near(S,C) :- touches(S,_), cell(C), cell(S-C), |2*(C/1000)-S/1000| + |2*(C\1000)-S\1000| <= 6.

owns(S,C)     :- touches(S,C).
owns(S,S-C)   :- owns(S,C).
{ owns(S,B) } :- owns(S,A), adj(A,B), near(S,B).

:- touches(_,C), not cell(C).
:- cell(C), #count { S : owns(S,C) } != 1.

parts(C)   :- cell(C).
parts(A,B) :- edge(A,B), owns(S,A), owns(S,B).

single(C) :- cell(C), not parts(A,B) : link(C,A,B).
:- edge(A,B), single(A), single(B).
:- cells(N), #count { C : single(C) } > N/25 + 1.

% A rectangle has no inner corner.
bent(S) :- near(S,C), X = (1;-1), Y = (1000;-1000), owns(S,C), owns(S,C+X), owns(S,C+Y), not owns(S,C+X+Y).
&dull(C) :- owns(S,C), not bent(S).
