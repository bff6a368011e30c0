%! Each row and each column of a square board holds each value once, and no other digit.
%@ helper
%@ input value: relation 1
%@ answer digits: digits

&reject("the board must have as many rows as columns") :- rows(R), cols(K), R != K.

{ digits(C,V) : candidate(C,V) } 1 :- cell(C).

:- line(L), value(V), not digits(C,V) : line(L,C).
:- line(L), value(V), #count { C : line(L,C), digits(C,V) } > 1.

#program redundant.
spare(N-K) :- cols(N), K = #count { V : value(V) }.

:- spare(0), cell(C), not digits(C,V) : value(V).
:- spare(S), S != 0, cols(N), line(L), #count { C : line(L,C), digits(C) } != N-S.

#program plain.
candidate(C,V) :- cell(C), value(V).

#program shortcut.
taken(L,V)     :- given_digits(C,V), line(L,C).
candidate(C,V) :- given_digits(C,V), value(V).
candidate(C,V) :- cell(C), not given_digits(C,_), value(V), not taken(row(C/1000),V), not taken(col(C\1000),V).
