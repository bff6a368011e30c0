%! Squares: directions, 2x2 squares, corners and the ring around a cell.
%@ board square

edge(C,C+1)    :- cell(C), cell(C+1).
edge(C,C+1000) :- cell(C), cell(C+1000).

diagonal(C,C+999)  :- cell(C), cell(C+999).
diagonal(C,C+1001) :- cell(C), cell(C+1001).
contact(A,B) :- edge(A,B).
contact(A,B) :- diagonal(A,B).

% The cell in direction D of cell C is C + Offset.
direction(n,-1000).  direction(e,1).  direction(s,1000).  direction(w,-1).
opposite(n,s).       opposite(e,w).   opposite(s,n).      opposite(w,e).
clockwise(n,e).      clockwise(e,s).  clockwise(s,w).     clockwise(w,n).
% Two rules, because one that has both cells in its body would be ground over all pairs of cells.
ahead(C,D,C+Offset) :- cell(C), direction(D,Offset).
step(A,D,B)         :- ahead(A,D,B), cell(B).

% Cells beside the outside or a block.
rim(C) :- cell(C), direction(_,Offset), not cell(C+Offset).

square(C,C+1,C+1000,C+1001) :- cell(C), cell(C+1), cell(C+1000), cell(C+1001).

% A corner is named by the position at its top left. Posts are all corners, those on the border too.
corner(C)   :- area(C), area(C+1), area(C+1000), area(C+1001).
post(C-D)   :- area(C), D = (0;1;1000;1001).
around(K,C) :- post(K), C = K+(0;1;1000;1001), cell(C).

% ring(C,I,N): N is the Ith of the eight positions around C, clockwise from 0 at the top left.
turn(0,-1001).  turn(1,-1000).  turn(2,-999).  turn(3,1).  turn(4,1001).  turn(5,1000).  turn(6,999).  turn(7,-1).
circling(C,I,C+Offset) :- area(C), turn(I,Offset).
ring(C,I,N)            :- circling(C,I,N), cell(N).

#show diagonal/2.  #show direction/2.  #show opposite/2.  #show clockwise/2.  #show step/3.  #show square/4.
#show corner/1.  #show post/1.  #show around/2.  #show ring/3.
