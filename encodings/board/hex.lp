%! Hexagons: even rows sit half a cell to the right, and cells that touch share an edge.
%@ board hex

edge(C,C+1)    :- cell(C), cell(C+1).
edge(C,C+1000) :- cell(C), cell(C+1000).
edge(C,C+1001) :- cell(C), cell(C+1001), C/1000\2 = 0.
edge(C,C+999)  :- cell(C), cell(C+999),  C/1000\2 = 1.
contact(A,B) :- edge(A,B).

rim(C) :- cell(C), #count { N : adj(C,N) } < 6.

% The Ith position around C, clockwise from 0 at the upper right. An odd row lies half a cell to the left.
hop(C,0,C-C/1000\2-999)  :- area(C).
hop(C,1,C+1)             :- area(C).
hop(C,2,C-C/1000\2+1001) :- area(C).
hop(C,3,C-C/1000\2+1000) :- area(C).
hop(C,4,C-1)             :- area(C).
hop(C,5,C-C/1000\2-1000) :- area(C).

circling(C,A,B) :- hop(C,I,A), hop(C,(I+1)\6,B), cell(A), cell(B).
triple(A,B,C)   :- cell(B), I = 1..3, hop(B,I,C), hop(B,(I+3)\6,A), cell(A), cell(C).
triangle(A,B,C) :- edge(A,B), edge(B,C), edge(A,C).
