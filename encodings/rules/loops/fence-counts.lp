%! A number tells how many sides of its cell the fence runs along.
%@ clue numbers: numbers
%@ input fence: fence

:- numbers(C,N), not N { fence(C-1001,C-1000); fence(C-1000,C); fence(C-1,C); fence(C-1001,C-1) } N.
