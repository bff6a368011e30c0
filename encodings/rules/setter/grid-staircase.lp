%! A square grid for each listed type: a staircase down the diagonal with branches, joined at their corners.
%@ helper
%@ input listed: relation 2
%@ clue grids: grids

#program setter.
spot(1,0,0).  spot(2,1,1).  spot(3,0,2).  spot(4,2,0).  spot(5,2,2).  spot(6,3,3).  spot(7,2,4).  spot(8,4,2).

% On a full sheet, two branches move inward to share 2×2 cells. More of that leaves Nanro and Capsules no place.
shift(3,999; 8,-999) :- listed(8,_).
inward(G,Offset)     :- shift(G,Offset).
inward(G,0)          :- spot(G,_,_), not shift(G,_).

% The grids are as large as the sheet allows, with a margin for clues.
cramped(S) :- S = 4..6, listed(G,_), spot(G,Y,_), rows(N), Y*(S-1)+S+2 > N.
cramped(S) :- S = 4..6, listed(G,_), spot(G,_,X), cols(N), X*(S-1)+S+2 > N.
side(S)    :- S = 4..6, not cramped(S), cramped(S+1) : S < 6.

&reject("the sheet is too small for a grid of each type; eight grids need 18 rows and columns") :- cramped(4).

origin(G,(1000*Y+X)*(S-1)+Offset) :- listed(G,_), spot(G,Y,X), side(S), inward(G,Offset).

grids(G)                :- listed(G,_).
grids(G,O+1000*Row+Col) :- origin(G,O), side(S), Row = 2..S+1, Col = 2..S+1.
