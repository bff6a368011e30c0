%! The ends of a few taut lines that cover the board.
%@ helper
%@ clue ends: labels

#program setter.
{ joined(A,B) } :- edge(A,B).
{ tip(C) } :- cell(C).

&open_lines(tip, joined).
&taut_lines(tip, joined).

:- cell(C), not joined(C,_), not joined(_,C).
:- edge(A,B), tip(A), tip(B), joined(A,B), cells(N), N > 8.
:- cells(N), #count { C : tip(C) } > N/5 + 4.

% A line's label is its first end, whose row and column all its cells carry.
1 { row(C,1..R) } 1    :- cell(C), rows(R).
1 { column(C,1..K) } 1 :- cell(C), cols(K).
ends(C,L) :- tip(C), at(L,R,K), row(C,R), column(C,K), L <= C.

:- joined(A,B), row(A,R), not row(B,R).
:- joined(A,B), column(A,K), not column(B,K).
:- tip(C), not ends(C,_).
:- ends(C,L), not ends(L,L).
:- cell(L), #count { C : ends(C,L) } > 2.
