%! An arrow's number tells how many {member} cells lie in its direction, up to the edge of the board.
%@ input member: cells = black
%@ clue arrows: pointers

#program plain.
ray(C,D,C+Offset) :- arrows(C,D,_), direction(D,Offset), area(C+Offset).
ray(C,D,A+Offset) :- ray(C,D,A), direction(D,Offset), area(A+Offset).

:- arrows(C,D,N), #count { A : ray(C,D,A), member(A) } != N.

#program shortcut.
% The next arrow that points the same way answers for the rest of the line.
ray(C,C+Offset) :- arrows(C,D,_), direction(D,Offset), area(C+Offset).
ray(C,A+Offset) :- ray(C,A), arrows(C,D,_), not arrows(A,D,_), direction(D,Offset), area(A+Offset).
share(C,N-M)    :- arrows(C,D,N), ray(C,A), arrows(A,D,M).
share(C,N)      :- arrows(C,D,N), not arrows(A,D,_) : ray(C,A).

:- share(C,N), not N #count { A : ray(C,A), member(A) } N.
