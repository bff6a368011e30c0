%! Each row and each column of a square board holds each value once, and no other digit.
%@ helper
%@ input value: relation 1
%@ answer digits: digits

&reject("the board must have as many rows as columns") :- rows(R), cols(K), R != K.

:- cell(C), #count { V : digits(C,V) } > 1.
:- line(L), value(V), #count { C : line(L,C), digits(C,V) } != 1.

#program plain.
{ digits(C,V) } :- cell(C), value(V).

#program shortcut.
taken(L,V)  :- given_digits(C,V), line(L,C).
digits(C,V) :- given_digits(C,V), value(V).

{ digits(C,V) : value(V), not taken(row(C/1000),V), not taken(col(C\1000),V) } :- cell(C), not given_digits(C,_).

#program redundant.
values(K) :- K = #count { V : value(V) }.

:- values(N), cols(N), cell(C), not digits(C).
:- values(K), cols(N), K < N, line(L), #count { C : line(L,C), digits(C) } != K.
