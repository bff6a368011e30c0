%! A flat board of squares, on which the ids of neighbours differ by constant offsets.
%@ board square

edge(C,C+1)    :- cell(C), cell(C+1).
edge(C,C+1000) :- cell(C), cell(C+1000).

diagonal(C,C+999)  :- cell(C), cell(C+999).
diagonal(C,C+1001) :- cell(C), cell(C+1001).

% The cell in direction D of cell C is C + Offset.
direction(n,-1000).  direction(e,1).  direction(s,1000).  direction(w,-1).

step(C,n,C-1000) :- cell(C), cell(C-1000).
step(C,e,C+1)    :- cell(C), cell(C+1).
step(C,s,C+1000) :- cell(C), cell(C+1000).
step(C,w,C-1)    :- cell(C), cell(C-1).

% Two rules, because one that has both positions in its body would be ground over all pairs of them.
shifted(C,D,C+1000*Y+X) :- area(C), bearing(D,_,Y,X).
ahead(A,D,B)            :- shifted(A,D,B), area(B).

leaving(C,n,C-1000,C) :- cell(C).
leaving(C,e,C,C+1)    :- cell(C).
leaving(C,s,C,C+1000) :- cell(C).
leaving(C,w,C-1,C)    :- cell(C).

% Cells beside the outside or a block.
rim(C) :- cell(C), direction(_,Offset), not cell(C+Offset).

square(C,C+1,C+1000,C+1001) :- cell(C), cell(C+1), cell(C+1000), cell(C+1001).

% Every edge is a step of the rings on its two sides.
circling(A+1000,A,B) :- edge(A,B), B = A+1, area(A+1000).
circling(B+1000,A,B) :- edge(A,B), B = A+1, area(B+1000).
circling(A-1000,B,A) :- edge(A,B), B = A+1, area(A-1000).
circling(B-1000,B,A) :- edge(A,B), B = A+1, area(B-1000).
circling(A-1,A,B)    :- edge(A,B), B = A+1000, area(A-1).
circling(B-1,A,B)    :- edge(A,B), B = A+1000, area(B-1).
circling(A+1,B,A)    :- edge(A,B), B = A+1000, area(A+1).
circling(B+1,B,A)    :- edge(A,B), B = A+1000, area(B+1).

#show direction/2.
