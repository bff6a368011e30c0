%@ rule open-lines
#program shortcut(square).
exit(A,B-A; B,A-B) :- lines(A,B).

:- exit(C,D), not ends(C), not exit(C,E) : direction(_,E), E != D.
:- exit(C,D), exit(C,E), exit(C,F), D < E, E < F.

%@ rule closed-lines
#program shortcut(square).
% Clauses are quicker than counting: no exit is a cell's only one, and no cell has three.
:- lines(C,C+1),    not lines(C,C+1000), not lines(C-1,C),    not lines(C-1000,C).
:- lines(C,C+1000), not lines(C,C+1),    not lines(C-1,C),    not lines(C-1000,C).
:- lines(C-1,C),    not lines(C,C+1),    not lines(C,C+1000), not lines(C-1000,C).
:- lines(C-1000,C), not lines(C,C+1),    not lines(C,C+1000), not lines(C-1,C).

:- lines(C,C+1),    lines(C-1,C),    lines(C,C+1000).
:- lines(C,C+1),    lines(C-1,C),    lines(C-1000,C).
:- lines(C,C+1000), lines(C-1000,C), lines(C,C+1).
:- lines(C,C+1000), lines(C-1000,C), lines(C-1,C).

%@ rule one-line
#program shortcut(square).
% The first row, and then its first column, take fewer steps to find than the first cell.
row(C/1000)    :- candidate(C).
lower(R)       :- row(R), row(Q), Q < R.
top(R)         :- row(R), not lower(R).
column(C\1000) :- candidate(C), top(C/1000).
further(K)     :- column(K), column(J), J < K.
root(1000*R+K) :- top(R), column(K), not further(K).
