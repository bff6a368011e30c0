% Loops of straight segments between grid points, at any angle.

%@ rule polygon-tour
%! Join the {nodes} into one loop of straight segments, which passes each of them once. The relation `pairs` tells which
%! may be joined. It exports joined(A,B), both ways; way(A,B,Down,Right) for each such pair; and meet(A,B,C,D) for two
%! segments that cross.
%@ helper
%@ needs square
%@ input nodes: relation 1
%@ input pairs: relation 2
%@ answer segments: link marks vertices
%@ draw segments: line

way(A,B,B/1000-A/1000,B\1000-A\1000) :- nodes(A), nodes(B), A != B.

% Ids grow along any straight line, so a node between A and B has an id between theirs.
hidden(A,B) :- way(A,B,Y,X), way(A,C,V,U), A < C, C < B, Y*U = X*V.
free(A,B)   :- pairs(A,B), A < B, not hidden(A,B).

{ segments(A,B) } :- free(A,B).
joined(A,B; B,A) :- segments(A,B).

:- nodes(A), #count { B : joined(A,B) } != 2.
:- not segments(_,_).

later(B)   :- nodes(A), nodes(B), A < B.
reached(A) :- nodes(A), not later(A).
reached(B) :- reached(A), joined(A,B).
:- nodes(A), not reached(A).

% Two segments cross if each has the other's ends on different sides.
side(A,B,C,1)  :- free(A,B), way(A,B,Y,X), way(A,C,V,U), Y*U > X*V.
side(A,B,C,-1) :- free(A,B), way(A,B,Y,X), way(A,C,V,U), Y*U < X*V.
meet(A,B,C,D)  :- side(A,B,C,S), A < C, C < B, free(C,D), side(A,B,D,-S), side(C,D,A,T), side(C,D,B,-T).

#show joined/2.  #show way/4.  #show meet/4.
