% Cells numbered in order.

%@ rule numbering
%! Number all cells from 1 upwards, using each number once.
%@ answer digits: digits 1..

{ digits(C,1..N) } 1 :- cell(C), cells(N).

:- cells(N), I = 1..N, #count { C : digits(C,I) } != 1.

%@ rule number-steps
%! What follows when all cells are numbered and each number's successor stands a move(A,B) away.
%@ helper
%@ input digits: digits
%@ input move: relation 2

% The search learns far more from the steps of the chain than from its numbers.
follows(A,B) :- move(A,B), digits(A,I), digits(B,I+1).
end(C)       :- cells(N), digits(C,N).
reached(C)   :- digits(C,1).
reached(B)   :- reached(A), follows(A,B).

#show follows/2.
