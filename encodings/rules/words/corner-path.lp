%! The numbers form a path from the first cell to the last, on which each cell touches the one before it.
%@ input digits: digits

:- first(C), not digits(C,1).
:- last(C), cells(N), not digits(C,N).
:- digits(A,I), cells(N), I < N, not digits(B,I+1) : touch(A,B).
