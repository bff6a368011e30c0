%! A number tells how many {member} cells its row and its column have together.
%@ input member: cells = black
%@ clue numbers: numbers

:- numbers(C,N), #count { B : line(L,C), line(L,B), member(B) } != N.
