%@ rule region-digits
#program shortcut.
taken(R,V)  :- given_digits(C,V), regions(C,R).
digits(C,V) :- given_digits(C,V), regions(C,R), value(R,V).

{ digits(C,V) } :- regions(C,R), value(R,V), not taken(R,V), not given_digits(C,_).

%@ rule once-per-line
#program shortcut.
taken(L,V)  :- given_digits(C,V), line(L,C).
digits(C,V) :- given_digits(C,V), value(V).

{ digits(C,V) } :- cell(C), not given_digits(C,_), value(V), not taken(row(C/1000),V), not taken(col(C\1000),V).

#program redundant.
values(K) :- K = #count { V : value(V) }.

:- values(N), cols(N), cell(C), not digits(C).
:- values(K), cols(N), K < N, line(L), #count { C : line(L,C), digits(C) } != K.
