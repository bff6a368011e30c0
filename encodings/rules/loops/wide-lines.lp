%! Lines pass through every row and every column, so that a generated puzzle uses its whole board.
%@ helper
%@ input lines: relation 2

#program setter.
used(A; B) :- lines(A,B).
passed(L)  :- line(L,C), used(C).

:- line(L), not passed(L).
