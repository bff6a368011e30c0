%! Each rectangle holds exactly one number.
%@ needs square
%@ input parts: parts
%@ clue numbers: numbers

% A number stands on C or left of it in its rectangle; or else in a row above.
in_row(C)   :- numbers(C).
in_row(C+1) :- in_row(C), parts(C,C+1).
seen(C)     :- in_row(C).
seen(B)     :- seen(A), parts(A,B), B = A+1000.

:- cell(C), not seen(C), not parts(C,C+1), not parts(C,C+1000).
:- in_row(A), parts(A,B), B = A+1, numbers(B).
:- seen(A), parts(A,B), B = A+1000, in_row(B).
