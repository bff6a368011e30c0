%@ rule no-rings
#program shortcut.
% A ring is a 2×2 square, or else it cuts other cells off from the edge of the board.
around(-1001;-1000;-999;-1;1;999;1000;1001).
met(C)        :- rim(C).
met(C+Offset) :- met(C), cell(C), not member(C), around(Offset).

:- cell(C), not member(C), not met(C).
:- square(A,B,C,D), member(A), member(B), member(C), member(D).
