%! A number beside the board tells how many {member} cells its row or column has.
%@ input member: cells = black
%@ clue sides: outside
%@ setter bottom, right: none

:- sides(O,N), #count { C : view(O,_,C), member(C) } != N.
