%! Every cell has a number up to the board's longer side, and each {member} cell repeats one that stays.
%@ helper
%@ input member: cells = black
%@ clue numbers: numbers

#program setter.
:- cell(C), not numbers(C).
:- numbers(_,N), rows(R), cols(K), N > R, N > K.

stays(L,N)  :- line(L,C), numbers(C,N), not member(C).
repeats(C)  :- line(L,C), numbers(C,N), stays(L,N).

:- member(C), not repeats(C).
