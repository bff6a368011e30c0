%! Number all cells from 1 upwards, using each number once.
%@ answer digits: digits

{ digits(C,1..N) } 1 :- cell(C), cells(N).

:- cells(N), I = 1..N, #count { C : digits(C,I) } != 1.

#program redundant.
:- cell(C), not digits(C,_).
