%@ rule no-rings
#program shortcut.
% A ring is a 2×2 square, or else it cuts other cells off from the edge of the board.
free(C) :- rim(C), not member(C).
free(B) :- free(A), touch(A,B), not member(B).

:- cell(C), not member(C), not free(C).
:- square(A,B,C,D), member(A), member(B), member(C), member(D).
