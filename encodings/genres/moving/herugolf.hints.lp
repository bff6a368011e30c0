%@ size 10x10
%@ setter numbers: keep 10% 2..5
%@ setter holes: keep
%@ setter water: keep 15%
%@ setter lines: 40%

#program setter.
&restless_pieces.

:- numbers(C), holes(C).
:- numbers(C), water(C).
:- holes(C), water(C).
:- water(C), not water(B) : adj(C,B).

#program shortcut.
% The same, by a choice among whole shots.
reach(1..Rows; 1..Cols) :- rows(Rows), cols(Cols).
may_lie(C,K)   :- numbers(C,K).
may_lie(C,K)   :- numbers(C), not numbers(C,_), reach(K).
may_lie(B,K-1) :- aim(_,K,_,B).

over(A,K,D,0,A)   :- may_lie(A,K), K > 0, step(A,D,_).
over(A,K,D,I+1,C) :- over(A,K,D,I,B), I < K, not holes(B), step(B,D,C), not numbers(C).
aim(A,K,D,B)      :- over(A,K,D,K,B), not water(B).

1 { lies(C,K) : may_lie(C,K) } 1 :- numbers(C).
1 { shot(A,K,D,B) : aim(A,K,D,B) } 1 :- lies(A,K), not holes(A).
lies(B,K-1) :- shot(_,K,_,B).

enters(C,(A,K,D)) :- shot(A,K,D,_), over(A,K,D,I,C), I > 0.
lines(X,Y)        :- enters(C,(_,_,D)), opposite(D,Back), leaving(C,Back,X,Y).

:- cell(C), #count { S : enters(C,S) } > 1.
:- holes(C), not numbers(C), not enters(C,_).
:- #sum { 1,C : numbers(C); -1,C : holes(C) } != 0.
