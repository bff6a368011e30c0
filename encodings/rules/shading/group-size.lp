%! Each connected group of {member} cells has exactly {size} cell(s).
%@ input member: cells = black
%@ param size: number 1..

% Single cells and pairs can be told by their neighbours alone.
&no_adjacent(member) :- size(1).
&in_pairs(member)    :- size(2).

larger(C) :- size(N), N > 2, member(C).
radius(N) :- size(N), cells(Cells), N <= Cells.
&groups(larger, radius).

:- size(N), leader(A),   #count { C : joined(A,C) } < N.
:- size(N), joined(A,A), #count { C : joined(A,C) } > N.

#program redundant.
:- larger(C), not member(A) : adj(C,A).
