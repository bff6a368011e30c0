%! Blocks that leave one connected area with just enough cells for the dominoes and the pills.
%@ helper
%@ clue blocks: blocks
%@ param max: number = 3
%@ param pills: list = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]

#program setter.
{ blocks(C) } :- area(C).
open(C) :- area(C), not blocks(C).
&connected(open).

% Dividing keeps a huge max from wrapping.
spare(N) :- N = #sum { 1,C : area(C); -3,pill,I : pills(I,_) }.
room     :- spare(N), max(Max), Max+1 <= N/(Max+2).
&reject("the board has too few cells for the dominoes up to max and the pills") :- not room.

:- room, spare(N), max(Max), #count { C : blocks(C) } != N - (Max+1)*(Max+2).

% Dead ends would give pieces away.
:- open(C), rows(R), cols(K), R > 1, K > 1, #count { N : N = C+(-1000;-1;1;1000), open(N) } < 2.
