%! Large regions with told(Region,N) have N {member} cells. Running totals let the solver learn about parts of a region.
%@ helper
%@ input member: cells = black
%@ input told: relation 2
%@ clue regions: regions

% Regions of 30 cells need no such help, and from 400 on it would cost too much.
large(R,N,Size) :- told(R,N), N > 5, Size = #count { C : regions(C,R) }, Size > 30, Size/400 = 0, N < Size.

% The cell C extends the stretch S at the start of its region to T, which needs `Fewest` members for N to stay in reach.
extends((R,I-1),(R,I),C,N-Size+I,N) :- large(R,N,Size), regions(C,R), I = #count { A : regions(A,R), A <= C }.

% least(S,K): the stretch has K members or more.
least((R,0),0) :- large(R,_,_).
least(T,K)     :- extends(_,T,_,K,_), K > 0.
least(T,K)     :- least(S,K), extends(S,T,_,Fewest,_), K >= Fewest.
least(T,K+1)   :- least(S,K), extends(S,T,C,_,N), K <= N, member(C).

:- extends(_,T,_,_,N), least(T,N+1).
:- extends(S,_,C,Fewest,_), Fewest > 0, not member(C), not least(S,Fewest).

#show large/3.
