%! Every cell has a number from 1 up to the board's longer side, and each {member} cell repeats one that stays.
%@ helper
%@ input member: cells = black
%@ clue numbers: numbers

#program setter.
:- cell(C), not numbers(C).
:- numbers(_,0).
:- numbers(_,N), rows(R), cols(K), N > R, N > K.

stays(L,N)  :- line(L,C), numbers(C,N), not member(C).
repeats(C)  :- line(L,C), numbers(C,N), stays(L,N).

:- member(C), not repeats(C).

% No number gives its cells away by being a member far more often than the others.
:- rows(R), cols(K), N = 1..R+K, #count { C : numbers(C,N), member(C) } > (R+K)/4+1.
