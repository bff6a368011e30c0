%@ size 10x10

#program setter.
% Regions of 2×2 cells, and 3 wide at the end of an odd side, with two or three tiles each.
side(N)           :- rows(N).
side(N)           :- cols(N).
band(N,I,I-1+I\2) :- side(N), I = 1..N/2*2.
band(N,N,N-2)     :- side(N), N\2 = 1, N > 1.
band(1,1,1).

home(C,1000*Y+X) :- at(C,Row,Col), rows(Rows), cols(Cols), band(Rows,Row,Y), band(Cols,Col,X).
regions(C,R)     :- home(C,R).

{ extends(B,A) : edge(A,B), home(A,R) } 1 :- home(B,R).
tiles(C,C) :- cell(C), not extends(C,_).
tiles(B,T) :- extends(B,A), tiles(A,T).

:- home(R,R), not 2 #count { T : tiles(T,T), home(T,R) } 3.
