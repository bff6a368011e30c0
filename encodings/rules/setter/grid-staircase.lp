%! A square grid for each listed type: a staircase down the diagonal with branches, joined at single corner cells.
%@ helper
%@ input listed: relation 2
%@ clue grids: grids

#program setter.
% Wider overlaps would shut out Nanro, and two on one side of a grid most types with outside clues.
spot(1,0,0).  spot(2,1,1).  spot(3,0,2).  spot(4,2,0).  spot(5,2,2).  spot(6,3,3).  spot(7,2,4).  spot(8,4,2).

% The grids are as large as the sheet allows, with a margin for clues.
cramped(S) :- S = 4..6, listed(G,_), spot(G,Y,_), rows(N), Y*(S-1)+S+2 > N.
cramped(S) :- S = 4..6, listed(G,_), spot(G,_,X), cols(N), X*(S-1)+S+2 > N.
side(S)    :- S = 4..6, not cramped(S), cramped(S+1) : S < 6.

&reject("the sheet is too small for a grid of each type; eight grids need 18 rows and columns") :- cramped(4).

grids(G)                               :- listed(G,_).
grids(G,(1000*Y+X)*(S-1)+1000*Row+Col) :- listed(G,_), spot(G,Y,X), side(S), Row = 2..S+1, Col = 2..S+1.
