%! Fillomino's parts, grown from the given numbers.
%@ helper
%@ input measured: cells
%@ answer digits: digits

printed(C) :- given_digits(C,_).
root(C,V) :- given_digits(C,V), V > 3, cells(N), V <= N, not given_digits(C-1,V), not given_digits(C-1000,V).
left(G,G,V-1) :- root(G,V).
left(G,B,K-1) :- left(G,A,K), K > 0, adj(A,B), not printed(B).
left(G,B,K-1) :- left(G,A,K), K > 0, adj(A,B), root(G,V), given_digits(B,V).
near(G,C,V) :- left(G,C,_), root(G,V).

option(C,(1;2;3;large)) :- cell(C), not printed(C).
option(C,V) :- near(_,C,V).
option(C,V) :- given_digits(C,V), V = 1..3.
1 { value(C,V) : option(C,V) } 1 :- cell(C).

:- edge(A,B), value(A,1), value(B,1).
:- value(C,V), V > 1, not value(B,V) : adj(C,B).
inner(C,V) :- option(C,V), V = (2;3;large), #count { B : adj(C,B), value(B,V) } > 1.
:- value(C,2), inner(C,2).
:- value(C,3), #count { B : adj(C,B), value(B,3) } > 2.
:- edge(A,B), value(A,3), value(B,3), inner(A,3), inner(B,3).
:- edge(A,B), V = (3;large), value(A,V), value(B,V), not inner(A,V), not inner(B,V).
core(C) :- value(C,large), inner(C,large).
:- core(C), #count { B,1 : adj(C,B), value(B,large); B,2 : adj(C,B), core(B) } < 3.

own(G,G) :- root(G,_).
own(G,B) :- own(G,A), adj(A,B), near(G,B,V), value(B,V).
:- root(G,V), #count { C : own(G,C) } != V.
:- own(G,A), root(G,V), adj(A,B), value(B,V), not near(G,B,V).
:- value(C,V), V > 3, V != large, not own(G,C) : near(G,C,V).

unmeasured(C) :- value(C,large), not measured(C).
vague(C) :- unmeasured(C).
vague(B) :- vague(A), adj(A,B), measured(B), value(B,large).
room(C,C) :- measured(C).
room(C,B) :- room(C,A), adj(A,B), measured(B).
1 { size(C,4..N) } 1 :- measured(C), N = #count { B : room(C,B) }, value(C,large), not vague(C).
&part_sizes(digits(size)).
:- size(A,V), adj(A,B), value(B,V).

digits(C,V) :- value(C,V), V != large.
digits(C,V) :- size(C,V).
#heuristic value(C,large) : cell(C). [-1,sign]
#show unmeasured/1.
