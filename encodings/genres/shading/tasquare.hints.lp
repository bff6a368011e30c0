%@ size 10x10
%@ setter numbers: 1..10
%@ setter black: 40%

#program shortcut.
% No square lies on two sides of a cell. One that is K cells deep has 1 + 3 + ... + (2K-1) cells.
deep(C,Offset,1)   :- numbers(C,_), direction(_,Offset), B = C+Offset, black(B).
deep(C,Offset,K+1) :- deep(C,Offset,K), numbers(C,N), K*K <= N, B = C+(K+1)*Offset, black(B).

:- numbers(C), black(C).
:- numbers(C,N), #sum { 2*K-1,Offset : deep(C,Offset,K) } != N.
