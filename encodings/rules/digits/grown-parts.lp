%! Parts whose digits are their sizes. Beyond size 3 they grow from a given digit, or else they are `hidden`.
%! Hidden parts get their digits only if they lie on `measured` cells; `unmeasured` tells where one does not.
%@ helper
%@ input measured: cells
%@ answer digits: digits

&part_reach.
&small_parts(value).
&hidden_parts(hidden, measured).

option(C,(1;2;3;hidden)) :- cell(C), not given_digits(C,_).
option(C,V)              :- given_digits(C,V), V = 1..3.
option(C,V)              :- near(_,C,V).
1 { value(C,V) : option(C,V) } 1 :- cell(C).

% part(G,C): the cell C is in the part of the given digit at G.
part(G,G) :- root(G,_).
part(G,B) :- part(G,A), B = A+(1;-1;1000;-1000), near(G,B,V), value(B,V).

:- root(G,V), #count { C : part(G,C) } != V.
:- part(G,A), root(G,V), adj(A,B), not near(G,B,V), value(B,V).
:- value(C,V), V > 3, V != hidden, not part(G,C) : near(G,C,V).

hidden(C)     :- value(C,hidden).
unmeasured(C) :- hidden(C), not measured(C).
:- size(A,V), adj(A,B), value(B,V).

digits(C,V) :- value(C,V), V != hidden.
digits(C,V) :- size(C,V).

#heuristic value(C,hidden) : cell(C). [-1,sign]

#show unmeasured/1.
