%@ size 10x10
%@ setter regions: 3..9
%@ setter counts: 1..5

#program draft.
% Generated parts have two to four cells.
&small_shapes.
short((N,S),Y,X) :- shape((N,S),Y,X), 1 < N < 5.
&tiling(short).

head(C) :- laid((_,C),_).
:- parts(A,B), regions(A,R), not regions(B,R).

meets(C)   :- adj(C,B), posed(C,F), posed(B,F), not parts(C,B), not parts(B,C).
:- laid(P,_), not meets(C) : covers(P,C).
