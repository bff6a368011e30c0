%@ genre Easy as 123
%@ text Write the digits from 1 to {max} once each in every row and column, and leave the other cells empty. A number
%@ text beside the board is the digit in place {position} from that side, not counting empty cells.
%@ source LM 2017, round 6
%@ clue sides: outside 1..
%@ param max: number 1.. = 4
%@ param position: number 1.. = 3
%@ answer digits: digits 1..
%@ caption max: Digits: 1–{max}
%@ caption position: Clues show place: {position}

&latin_up_to.
&nth_digit_clues(digits).

%@ rule nth-digit-clues
%! A number beside the board is the digit in place {position} of its row or column, counted from that side and passing
%! over empty cells.
%@ needs square
%@ input digit: digits = digits
%@ clue sides: outside
%@ param position: number 1..

% due(O,C,K): the digit that the clue at O means is the Kth from the position C on.
due(O,O+Offset,P)   :- sides(O), facing(O,_,Offset), position(P).
due(O,C+Offset,K)   :- due(O,C,K), facing(O,_,Offset), area(C), not digit(C).
due(O,C+Offset,K-1) :- due(O,C,K), facing(O,_,Offset), digit(C), K > 1.

:- due(O,C,_), not area(C).
:- sides(O,V), due(O,C,1), digit(C), not digit(C,V).
