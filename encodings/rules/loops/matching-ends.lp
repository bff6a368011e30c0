%! No line joins two different labels.
%@ clue ends: labels
%@ input lines: lines

#program plain.
carries(C,L) :- ends(C,L).
carries(B,L) :- carries(A,L), lines(A,B).
carries(A,L) :- carries(B,L), lines(A,B).

:- ends(C,L), carries(C,M), L != M.

#program shortcut.
% Labels are numbered from 0, and each cell of a line carries that number in binary.
number(L,N) :- ends(L,L), N = #count { M : ends(M,M), M < L }.
place(1)    :- number(_,1).
place(2*P)  :- place(P), number(_,2*P).

bit(C,P)     :- ends(C,L), number(L,N), place(P), N & P != 0.
{ bit(C,P) } :- lines(C), not ends(C), place(P).

:- lines(A,B), bit(A,P), not bit(B,P).
:- lines(A,B), bit(B,P), not bit(A,P).
