%@ size 6x6
%@ setter numbers: 1..9 keep
%@ setter parts: 55%

#program shortcut(facts).
% A way from the greater number passes at most one other, and is shorter than the part is large.
mate(S,C)         :- numbers(S,N), numbers(C,M), M+1 < N.
spare(S,S,N-2,1)  :- numbers(S,N), cells(Cells), N <= Cells.
spare(S,B,K-1,M)  :- spare(S,A,K,M), K > 0, adj(A,B), not numbers(B).
spare(S,B,K-1,0)  :- spare(S,A,K,1), K > 0, adj(A,B), mate(S,B).
claims(S,C)       :- spare(S,C,_,_), numbers(T), T != S, spare(S,T,_,0).
claims(S,C)       :- numbers(S), not spare(S,S,_,1), cell(C).

#program redundant.
:- #sum { 2,S : owns(S,S); -1,C,number : numbers(C) } != 0.

#program draft.
radius(C,2) :- cell(C).
&within(radius).
claims(S,C) :- numbers(S), near(S,C).

#program setter.
:- hidden(S).
:- owns(S,S), numbers(S,N), lesser(S,M), N > M+3.
:- owns(S,S), #count { C : owns(S,C) } < 3.
