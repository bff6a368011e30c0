%! A square grid for each listed type, on the dark squares of a chessboard whose squares overlap at their corners.
%@ helper
%@ input listed: relation 2
%@ clue grids: grids

#program setter.
% The side of the grids, and the distance from one square of the chessboard to the next. A margin is left for clues.
scale(6,4).  scale(5,3).  scale(4,3).
place(S,Y,X) :- scale(S,Pitch), rows(R), cols(K), Y = 0..7, X = 0..7, (Y+X)\2 = 0, Y*Pitch+S+2 <= R, X*Pitch+S+2 <= K.
roomy(S)     :- scale(S,_), Types = #count { I : listed(I,_) }, #count { Y,X : place(S,Y,X) } >= Types.
side(S)      :- roomy(S), not roomy(S+1).

% Places are taken outward from the top left, so that each grid overlaps an earlier one.
rank(Y,X,(Y+X+|Y-X|,Y,X)) :- side(S), place(S,Y,X).
taken(Y,X,G)              :- rank(Y,X,Rank), G = #count { Other : rank(_,_,Other), Other <= Rank }, listed(G,_).

grids(G)                                      :- taken(_,_,G).
grids(G,1000*(Y*Pitch+Row)+X*Pitch+Col+1001)  :- taken(Y,X,G), side(S), scale(S,Pitch), Row = 1..S, Col = 1..S.
