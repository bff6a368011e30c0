%! Squares whose opposite sides are joined. With three rows and columns or more, the eight cells around a cell differ.
%@ board torus

ahead(C,D,1000*((C/1000+Y+R-1)\R+1) + (C\1000+X+K-1)\K+1) :- area(C), bearing(D,_,Y,X), rows(R), cols(K).

step(A,D,B)   :- ahead(A,D,B), opposite(D,_), cell(A), cell(B).
edge(A,B)     :- step(A,_,B), A < B.
diagonal(A,B) :- slant(A,_,B), A < B.

leaving(A,D,A,B) :- ahead(A,D,B), opposite(D,_), cell(A), A < B.
leaving(A,D,B,A) :- ahead(A,D,B), opposite(D,_), cell(A), B < A.

square(A,B,C,D) :- step(A,e,B), step(A,s,C), step(B,s,D).
circling(C,A,B) :- ring(C,I,A), ring(C,(I+1)\8,B).
