%! Parts whose digits are their sizes. Beyond size 3 they grow from a given digit, or else they are `hidden`.
%! Hidden parts get their digits only if they lie on `measured` cells; `unmeasured` tells where one does not.
%@ helper
%@ needs square
%@ input measured: cells
%@ answer digits: digits

&part_reach.
&small_parts(value).
&hidden_parts(hidden, measured).

value(C,V) :- given_digits(C,V).
1 { value(C,(1;2;3;hidden)); value(C,V) : near(_,C,V) } 1 :- cell(C), not given_digits(C,_).
:- given_digits(C,V), V < 1.

% part(G,C,V): the cell C is in the part of the given digit V at G.
part(G,G,V) :- root(G,V), not taken(G).
part(G,B,V) :- part(G,A,V), B = A+(1;-1;1000;-1000), near(G,B,V), value(B,V).

:- part(G,G,V), #count { C : part(G,C,V) } != V.
:- part(G,A,V), B = A+(1;-1;1000;-1000), not near(G,B,V), value(B,V).
:- value(C,V), V > 3, V != hidden, not part(G,C,V) : near(G,C,V).

% A small part is counted from each of its roots, which deduces more. A large one is counted from its first root alone.
large(G,V) :- root(G,V), V > 12.
taken(G)   :- large(G,V), part(H,G,V), H < G.

hidden(C)     :- value(C,hidden).
unmeasured(C) :- hidden(C), not measured(C).
:- size(A,V), adj(A,B), value(B,V).

digits(C,V) :- value(C,V), V != hidden.
digits(C,V) :- size(C,V).

#heuristic value(C,hidden) : cell(C). [1,false]

#show unmeasured/1.

#program redundant.
:- cell(C), #count { G : part(G,C,V), large(G,V) } > 1.
