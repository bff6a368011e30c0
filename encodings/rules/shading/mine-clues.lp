%! A number tells how many {member} cells touch its cell, which is not one itself.
%@ input member: cells = black
%@ clue numbers: numbers
%@ setter numbers: 0..8

:- numbers(C), member(C).
:- numbers(C,N), #count { A : touch(C,A), member(A) } != N.
