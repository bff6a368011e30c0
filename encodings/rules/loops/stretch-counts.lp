%! The clue K counts the separate stretches of the loop inside its window. A loop that lies wholly inside is one.
%@ helper
%@ input counts: relation 2
%@ input window: relation 2
%@ input lines: lines

exit(K,A,B) :- counts(K,_), window(K,A), adj(A,B), not window(K,B), lines(A,B).
exit(K,A,B) :- counts(K,_), window(K,A), adj(A,B), not window(K,B), lines(B,A).
met(K)      :- counts(K,_), window(K,C), lines(C).

% A stretch has two exits.
:- counts(K,0), met(K).
:- counts(K,1), not met(K).
:- counts(K,1), #count { A,B : exit(K,A,B) } > 2.
:- counts(K,N), N > 1, #count { A,B : exit(K,A,B) } != 2*N.
