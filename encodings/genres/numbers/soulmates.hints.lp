%@ size 5x5
%@ setter digits: given 35%
%@ setter blocks: keep 30%

#program shortcut.
&longest_ways.
digits(C,V) :- given_digits(C,V), V > 0.
{ digits(C,1..N) } 1 :- longest(C,N).

#program lazy.
% Digits above the greatest given one are rare and costly, so they are told apart only if the search meets a pair.
&longest_ways.
most(M) :- M = #max { 1; V : given_digits(_,V) }.

digits(C,V) :- given_digits(C,V), V > 0.
{ digits(C,1..N) } 1 :- longest(C,N), refined(all).
{ digits(C,V) : V = 1..N, V <= M; large(C) : M < N } 1 :- longest(C,N), most(M), not refined(all).

filled(C)      :- large(C).
exceeds(C,M-1) :- large(C), most(M), M > 1.
distant(S)     :- large(S), reaches(S,B), large(B), not way(S,B,_).
:- large(S), not distant(S).
&unsure(all) :- large(_).

#program layout.
&scattered_blocks.

#program draft.
{ digits(C,1..9) } 1 :- cell(C).

#program setter.
% An empty area with room for a further pair of some digit has that digit beside it already.
empty(C)          :- cell(C), not filled(C).
stair(C,(1;-1),0) :- empty(C).
stair(B,X,K+1)    :- stair(A,X,K), adj(A,B), B-A = (X;1000), empty(B).
beside(B,V)       :- digits(A,V), adj(A,B), empty(B).
beside(B,V)       :- beside(A,V), adj(A,B), empty(B).
:- stair(C,_,K), K > 0, not beside(C,K).
