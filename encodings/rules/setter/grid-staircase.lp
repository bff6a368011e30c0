%! A square grid for each listed type, in a winding staircase. Each shares 2×2 cells with the next.
%@ helper
%@ input listed: relation 2
%@ clue grids: grids

#program setter.
spot(1,0,0).  spot(2,1,1).  spot(3,0,2).  spot(4,1,3).  spot(5,2,4).  spot(6,3,3).  spot(7,4,2).  spot(8,3,1).

% The grids are as large as the sheet allows, with a margin for clues.
cramped(S) :- S = 5..6, listed(G,_), spot(G,Y,_), rows(N), Y*(S-2)+S+2 > N.
cramped(S) :- S = 5..6, listed(G,_), spot(G,_,X), cols(N), X*(S-2)+S+2 > N.
side(S)    :- S = 5..6, not cramped(S), cramped(S+1) : S < 6.

origin(G,(1000*Y+X)*(S-2)) :- listed(G,_), spot(G,Y,X), side(S).

grids(G)                :- origin(G,_).
grids(G,O+1000*Row+Col) :- origin(G,O), side(S), Row = 2..S+1, Col = 2..S+1.

&reject("the sheet is too small for the generator's grids: eight need 19 rows and columns, or list your own in `grids`")
    :- not grids(_).
