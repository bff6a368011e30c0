%@ rule sight-counts
#program shortcut.
% One cell too many is enough to break a clue.
looks(C,K) :- numbers(C,N), rows(Rows), cols(Cols), K = 2..Rows+Cols, K <= N.

%@ rule pointer-counts
#program shortcut.
% The next arrow that points the same way answers for the rest of the line.
ray(C,C+Offset) :- arrows(C,D,_), direction(D,Offset), area(C+Offset).
ray(C,A+Offset) :- ray(C,A), arrows(C,D,_), not arrows(A,D,_), direction(D,Offset), area(A+Offset).
share(C,N-M)    :- arrows(C,D,N), ray(C,A), arrows(A,D,M).
share(C,N)      :- arrows(C,D,N), not arrows(A,D,_) : ray(C,A).

:- share(C,N), not N #count { A : ray(C,A), member(A) } N.
