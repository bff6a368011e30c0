%! A number tells how many sides of its cell the fence runs along.
%@ clue numbers: numbers
%@ input fence: fence

:- numbers(C,N),
   #count { n : fence(C-1001,C-1000); e : fence(C-1000,C); s : fence(C-1,C); w : fence(C-1001,C-1) } != N.
