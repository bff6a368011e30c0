%! A number on a block tells how many {member} cells share an edge with it.
%@ input member: cells = lamps
%@ clue numbers: numbers on-blocks

:- numbers(B,N), #count { Offset : direction(_,Offset), member(B+Offset) } != N.
