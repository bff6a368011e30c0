%@ genre Nagareru Loop
%@ also nagare, Nagareru
%@ text Draw one loop through the centres of white cells, without branches or crossings, and travel it in one direction.
%@ text It passes straight through each arrow in a white cell, the way the arrow points. An arrow in a black cell blows
%@ text wind that way, up to the next black cell. The loop never moves against the wind, and if it enters the wind from
%@ text the side, it turns with the wind at once.
%@ source puzz.link
%@ reading The loop's direction is no part of the answer.
%! The loop follows each arrow straight through its cell. It moves neither against the wind nor straight across it.
%@ needs square
%@ clue arrows: directions
%@ clue fans: directions on-blocks
%@ answer lines: lines
%@ draw fans: big-arrow

&blocks.
&loop_through(arrows).
&flows(lines).

wind(C,D) :- fans(B,D), ahead(B,D,C), cell(C).
wind(B,D) :- wind(A,D), step(A,D,B).

:- arrows(C,D), not arrives(C,D).
:- arrows(C,D), not leaves(C,D).
:- wind(C,D), opposite(D,E), leaves(C,E).
:- wind(C,D), arrives(C,E), E != D, not leaves(C,D).
