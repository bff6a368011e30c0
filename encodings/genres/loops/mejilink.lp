%@ genre Mejilink
%@ text Draw one loop along the dashed lines. It neither touches nor crosses itself. The dashed lines divide the board
%@ text into regions. Each region has as many cells as there are cell sides on its outline that the loop does not use.
%@ source puzz.link
%@ reading A dashed line with the same region on both sides counts twice, and a region that is open to the outside is not counted.
%! The loop follows dashed lines. Each region has as many cells as unused sides around it.
%@ needs square
%@ clue borders: edge marks rim
%@ answer fence: fence
%@ draw board: dots
%@ draw borders: dashed-wall
%@ glyph dashed-wall: outline width .04 dashed

&fences.
&one_line(track).

dashed(C,D)  :- leaving(C,D,A,B), borders(A,B).
fenced(C,D)  :- side(C,D,P,Q), fence(P,Q).
piece(C,C)   :- cell(C).
passage(A,B) :- step(A,D,B), not dashed(A,D).
&enclosures(piece, passage).

leaks(F) :- within(F,C), leaving(C,D,_,_), not step(C,D,_), not dashed(C,D).

:- cell(C), fenced(C,D), not dashed(C,D).
:- within(F,F), not leaks(F), #sum { 1,C : within(F,C); -1,C,D : within(F,C), dashed(C,D), not fenced(C,D) } != 0.
