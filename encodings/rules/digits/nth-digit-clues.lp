%! A number beside the board is the digit in place {position} of its row or column, counted from that side and passing
%! over empty cells.
%@ input digit: digits = digits
%@ clue sides: outside
%@ param position: number 1..

:- sides(O), position(P), #count { C : view(O,_,C), digit(C) } < P.
:- sides(O,V), position(P), view(O,I,C), digit(C), not digit(C,V), #count { B : view(O,J,B), J < I, digit(B) } = P-1.
