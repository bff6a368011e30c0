%! Blocks that leave one connected area with just enough cells for the dominoes and the pills.
%@ helper
%@ clue blocks: blocks
%@ param max: number = 3
%@ param pills: list = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]

#program setter.
{ blocks(C) } :- area(C).
open(C) :- area(C), not blocks(C).
&connected(open).

:- max(Max), #sum { 1,C : open(C); -3,pill,I : pills(I,_) } != (Max+1)*(Max+2).

% Dead ends would give pieces away.
:- open(C), rows(R), cols(K), R > 1, K > 1, #count { N : N = C+(-1000;-1;1;1000), open(N) } < 2.
