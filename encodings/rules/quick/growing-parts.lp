% Fillomino's parts, grown from their given digits.

%@ rule grown-parts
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
blank(C)   :- cell(C), not given_digits(C,_).
may(C,V)   :- blank(C), V = (1;2;3;hidden).
may(C,V)   :- blank(C), near(_,C,V).
1 { value(C,V) : may(C,V) } 1 :- blank(C).
:- given_digits(C,V), V < 1.

% part(G,C,V): the cell C is in the part of the given digit V at G.
part(G,G,V) :- root(G,V), not taken(G).
part(G,B,V) :- part(G,A,V), adj(A,B), near(G,B,V), value(B,V).

:- part(G,G,V), #count { C : part(G,C,V) } != V.
:- part(G,A,V), adj(A,B), not near(G,B,V), value(B,V).
owned(C,V) :- part(_,C,V).
:- value(C,V), V > 3, V != hidden, not owned(C,V).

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

%@ rule part-reach
%! root(G,V): the given digit V > 3 at G starts a part. near(G,C,V): that part is large enough to get to C.
%@ helper
%@ needs square
%@ answer digits: digits

% Equal given digits that share an edge start together.
root(G,V)     :- given_digits(G,V), cells(N), V > 3, V <= N, not given_digits(G-1,V), not given_digits(G-1000,V).
kernel(G,G,V) :- root(G,V).
kernel(G,B,V) :- kernel(G,A,V), adj(A,B), given_digits(B,V).
lacks(G,V-S)  :- root(G,V), S = #count { C : kernel(G,C,V) }.

% spare(G,C,V,K): the part can get to C with K cells to spare.
open(A,B)        :- adj(A,B), not given_digits(B,_).
spare(G,C,V,K)   :- kernel(G,C,V), lacks(G,K).
spare(G,B,V,K-1) :- spare(G,A,V,K), K > 0, open(A,B).
spare(G,B,V,K-1) :- spare(G,A,V,K), K > 0, adj(A,B), given_digits(B,V).

near(G,C,V) :- spare(G,C,V,_).

#show root/2.  #show near/3.

%@ rule small-parts
%! Connected cells of the value 1, 2 or 3 are as many as it says, and those of the value `hidden` are four or more.
%@ helper
%@ needs square
%@ input value: relation 2

% A cell is inner if two of its neighbours have its value, and a fork if three have. The double negations keep the
% grounder from trying all cells of a value.
roomy(3;hidden).
two(-1000,-1; -1000,1; -1000,1000; -1,1; -1,1000; 1,1000).
three(-1000,-1,1; -1000,-1,1000; -1000,1,1000; -1,1,1000).
inner(C,V) :- value(C,V), roomy(V), two(A,B), not not value(C+A,V), not not value(C+B,V).
fork(C,V)  :- value(C,V), roomy(V), three(A,B,D), not not value(C+A,V), not not value(C+B,V), not not value(C+D,V).

:- value(C,1), value(C+(1;1000),1).
:- value(C,V), V != 1, not value(C+1,V), not value(C-1,V), not value(C+1000,V), not value(C-1000,V).
:- value(C,2), two(A,B), not not value(C+A,2), not not value(C+B,2).
:- value(A,V), roomy(V), B = A+(1;1000), value(B,V), not inner(A,V), not inner(B,V).

% A group has four cells or more exactly if it has a fork, or two inner cells side by side.
:- fork(C,3).
:- inner(C,3), inner(C+(1;1000),3).
:- inner(C,hidden), not fork(C,hidden),
   not inner(C+1,hidden), not inner(C-1,hidden), not inner(C+1000,hidden), not inner(C-1000,hidden).

%@ rule hidden-parts
%! Divide each group of {member} cells that lies wholly on `measured` cells into parts of four cells or more.
%! size(C,V): the part of C has V cells.
%@ helper
%@ input member: cells
%@ input measured: cells

loose(C) :- member(C), not measured(C).
loose(B) :- measured(B), member(B), adj(B,A), loose(A).

% No part is larger than the measured area in which it lies.
room(C,C) :- measured(C).
room(C,B) :- room(C,A), adj(A,B), measured(B).

1 { size(C,4..N) } 1 :- measured(C), N = #count { B : room(C,B) }, member(C), not loose(C).
&part_sizes(digits(size)).

#show size/2.
