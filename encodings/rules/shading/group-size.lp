%! Each connected group of {member} cells has exactly {size} cell(s).
%@ input member: cells = black
%@ param size: number 1..

% Single cells and pairs can be told by their neighbours alone.
:- size(1), edge(A,B), member(A), member(B).
:- size(2), member(C), adj(C,A), adj(C,B), A < B, member(A), member(B).
:- size(N), N > 1, member(C), not member(A) : adj(C,A).

larger(C) :- size(N), N > 2, member(C).
radius(N) :- size(N), cells(Cells), N <= Cells.
&groups(larger, radius).

:- leader(A), size(N), #count { C : joined(A,C) } != N.
