%! Square cells, on a flat board or on a torus: directions, rows and columns, and the ring around a cell.
%@ needs directions

opposite(n,s).   opposite(e,w).   opposite(s,n).   opposite(w,e).
clockwise(n,e).  clockwise(e,s).  clockwise(s,w).  clockwise(w,n).

% The eight directions, clockwise from 0, with the rows down and the columns across that each leads.
bearing(nw,0,-1,-1).  bearing(n,1,-1,0).  bearing(ne,2,-1,1).  bearing(e,3,0,1).
bearing(se,4,1,1).    bearing(s,5,1,0).   bearing(sw,6,1,-1).  bearing(w,7,0,-1).

contact(A,B) :- edge(A,B).
contact(A,B) :- diagonal(A,B).

slant(A,D,B)  :- ahead(A,D,B), not opposite(D,_), cell(A), cell(B).
triple(A,B,C) :- D = (e;s), step(A,D,B), step(B,D,C).

% Only hexagons meet in threes.
triangle(0,0,0) :- #false.

ring(C,I,N) :- ahead(C,D,N), bearing(D,I,_,_), cell(N).

line(row(C/1000),C) :- cell(C).
line(col(C\1000),C) :- cell(C).
line(L)             :- line(L,_).

#show opposite/2.  #show clockwise/2.  #show step/3.  #show slant/3.  #show ahead/3.  #show leaving/4.
#show diagonal/2.  #show square/4.  #show ring/3.  #show line/1.  #show line/2.
