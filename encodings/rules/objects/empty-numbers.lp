%! No {member} cell has a number.
%@ input member: cells = black
%@ clue numbers: numbers ..

:- numbers(C), member(C).
