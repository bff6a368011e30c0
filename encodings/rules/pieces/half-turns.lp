%! The cells that a circle touches lie in one part, which looks the same after half a turn around the circle.
%@ input parts: parts
%@ clue centers: points
%@ draw centers: ring

% A circle is named by the sum S of its two cells, so S-C is opposite C.
&circle_cells.
owns(S,C) :- touches(S,C).
owns(S,B) :- owns(S,A), parts(A,B), cell(S-B).
owns(S,A) :- owns(S,B), parts(A,B), cell(S-A).

:- touches(_,C), not parts(C).
:- owns(S,A), owns(S,B), edge(A,B), not parts(A,B).
:- owns(S,A), parts(A,B), not parts(S-B,S-A).
:- owns(S,B), parts(A,B), not parts(S-B,S-A).
