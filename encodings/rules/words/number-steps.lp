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

#program redundant.
:- follows(A,B), digits(A,I), not digits(B,I+1).
:- follows(A,B), digits(B,I), not digits(A,I-1).
:- cell(A), #count { B : follows(A,B); end : end(A) } != 1.
:- cell(B), #count { A : follows(A,B); start : digits(B,1) } != 1.
:- digits(B,I), I > 1, not digits(A,I-1) : move(A,B).
:- cell(C), not reached(C).
