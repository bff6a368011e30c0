%! A black cell above the bottom row rests on a black cell. No three black cells follow each other in a row.
%@ genre Tawamurenga
%@ also Tawa
%@ text Shade some empty cells. A number tells how many of the cells around it are shaded. Each shaded cell above the
%@ text bottom row rests on at least one shaded cell of the row below. No three cells that follow each other in a row
%@ text are all shaded. [Cells that are printed black are no part of the board.{blocks}]
%@ source puzz.link
%@ board hex
%@ needs planar
%@ clue blocks: blocks
%@ answer black: marks

&shading.
&mine_clues(black).

rests(A) :- adj(A,B), at(A,Row,_), at(B,Row+1,_), black(B).
:- black(C), at(C,Row,_), not rows(Row), not rests(C).
:- triple(A,B,C), at(A,Row,_), at(C,Row,_), black(A), black(B), black(C).
