%! Every {member} cell has a number in its row or in its column.
%@ input member: cells = black
%@ clue numbers: numbers

watched(L) :- line(L,C), numbers(C).

:- member(C), not watched(L) : line(L,C).
