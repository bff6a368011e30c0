%! Connected cells of the value 1, 2 or 3 are as many as it says, and those of the value `hidden` are four or more.
%@ helper
%@ input value: relation 2

inner(C,V) :- V = (2;3;hidden), value(C,V), #count { B : adj(C,B), value(B,V) } > 1.

:- edge(A,B), value(A,1), value(B,1).
:- value(C,V), V != 1, not value(B,V) : adj(C,B).
:- inner(C,2).
:- edge(A,B), V = (3;hidden), value(A,V), value(B,V), not inner(A,V), not inner(B,V).

% Three cells are one inner cell with two neighbours.
long(C,V) :- V = (3;hidden), inner(C,V), #count { B : adj(C,B), value(B,V); B,twice : adj(C,B), inner(B,V) } > 2.
:- long(C,3).
:- inner(C,hidden), not long(C,hidden).
