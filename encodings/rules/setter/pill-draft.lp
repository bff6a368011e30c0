%! The dominoes and pills on their places, and numbers up to {max} that agree with them.
%@ helper
%@ clue numbers: numbers
%@ param max: number = 3
%@ param pills: list = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
%@ answer parts: parts

#program setter.
% A pill that the dominoes' numbers cannot make up gets larger ones.
number(0..Max)     :- max(Max).
number(V/3..(V+2)/3) :- pills(_,V).
1 { numbers(C,N) : number(N) } 1 :- cell(C).

wanted((M,N)) :- max(Max), M = 0..Max, N = M..Max.
1 { domino(F,A,B) : adj(A,B) } 1 :- wanted(F).
1 { pill(I,A,B,2*B-A) : edge(A,B), cell(2*B-A) } 1 :- pills(I,_).

covers(F,(A;B))   :- domino(F,A,B).
covers(I,(A;B;C)) :- pill(I,A,B,C).
:- cell(C), #count { Item : covers(Item,C) } != 1.

:- domino((M,_),A,_), not numbers(A,M).
:- domino((_,N),_,B), not numbers(B,N).
:- pill(I,A,B,C), pills(I,V), numbers(A,M), numbers(B,N), not numbers(C,V-M-N).

parts(C)   :- cell(C).
parts(A,B) :- edge(A,B), covers(Item,A), covers(Item,B).
