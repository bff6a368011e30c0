%! The clue K counts the different loops that pass through the cells of its window.
%@ helper
%@ input counts: relation 2
%@ input window: relation 2
%@ input lines: lines

seen(K,C) :- counts(K,_), window(K,C).

% same(A,C): the line through A passes C.
same(A,A) :- seen(_,A), lines(A).
same(A,C) :- same(A,B), lines(B,C).
same(A,B) :- same(A,C), lines(B,C).

% Each loop is counted at its first cell in the window.
again(K,B) :- seen(K,A), seen(K,B), A < B, same(A,B).

:- counts(K,N), #count { C : seen(K,C), lines(C), not again(K,C) } != N.
