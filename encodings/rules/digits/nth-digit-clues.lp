%! A number beside the board is the digit in place {position} of its row or column, counted from that side and passing
%! over empty cells.
%@ input digit: digits = digits
%@ clue sides: outside
%@ param position: number 1..

filled(O,I) :- sides(O), view(O,I,C), digit(C).
limit(O,P)  :- sides(O), position(P).

&tally(filled, limit).

:- limit(O,P), depth(O,N), not tally(O,N,P).
:- sides(O,V), position(P), view(O,I,C), tally(O,I,P), not tally(O,I-1,P), not digit(C,V).
