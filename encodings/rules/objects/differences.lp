%! A number is the count of {plus} cells that touch it, minus the count of {minus} cells that do.
%@ input plus: cells
%@ input minus: cells
%@ clue numbers: numbers ..

:- numbers(C,N), #sum { 1,B : touch(C,B), plus(B); -1,B : touch(C,B), minus(B) } != N.
