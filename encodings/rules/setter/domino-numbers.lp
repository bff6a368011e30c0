%! A number in every cell, from the smallest set of dominoes that can fill the board.
%@ helper
%@ clue numbers: numbers

#program setter.
number(0).
number(M+1) :- number(M), cells(N), (M+1)*(M+2) < N.

1 { numbers(C,M) : number(M) } 1 :- cell(C).
