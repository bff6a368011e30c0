%! A number tells how many cells can be seen from it along its row and column, itself included.
%! The view ends before the first {wall} cell.
%@ input wall: cells = black
%@ clue numbers: numbers

% sees(C,D,K): from the number at C, the first K cells in direction D are in view.
sees(C,D,1)   :- numbers(C), step(C,D,B), not wall(B).
sees(C,D,K+1) :- sees(C,D,K), looks(C,K+1), direction(D,Offset), B = C+(K+1)*Offset, cell(B), not wall(B).

:- numbers(C,N), #count { D,K : sees(C,D,K) } != N-1.

#program plain.
looks(C,2..Rows+Cols) :- cell(C), rows(Rows), cols(Cols).

#program shortcut.
% One cell too many is enough to break a clue.
looks(C,K) :- numbers(C,N), rows(Rows), cols(Cols), K = 2..Rows+Cols, K <= N.
