%! A region is a connected group of cells that have the same label, or none, and lie in the same grids.
%@ helper
%@ clue grids: grids
%@ clue regions: regions

inside(C)    :- grids(_,C).
apart(A,B)   :- adj(A,B), grids(G,A), not grids(G,B).
alike(A,B)   :- adj(A,B), regions(A,L), regions(B,L).
alike(A,B)   :- adj(A,B), not regions(A), not regions(B).
level(A,B)   :- adj(A,B), not apart(A,B), not apart(B,A).
joined(A,B)  :- level(A,B), alike(A,B), inside(A).

&reject("{A:cell} and {B:cell} lie in no grid, but differ in label") :- level(A,B), not alike(A,B), not inside(A).

% A region is named by its first cell, which is one of those that have no earlier neighbour in it.
reaches(C,C) :- inside(C), cell(C), not joined(C,N) : adj(C,N), N < C.
reaches(S,B) :- reaches(S,A), joined(A,B).
region(C,R)  :- reaches(R,C), not reaches(S,R) : reaches(S,R), S < R.

% drawn(A): a region border runs beside A, and is no grid's outline.
drawn(A) :- level(A,B), not alike(A,B).

#show region/2.  #show drawn/1.
