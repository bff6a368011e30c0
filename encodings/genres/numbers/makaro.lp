%! An arrow points at a digit that is greater than each other digit beside its block.
%@ genre Makaro
%@ text Fill each region with the digits from 1 to its number of cells. Equal digits share no edge. Of the digits that
%@ text share an edge with an arrow's block, the arrow points at the one that is greater than all others.
%@ source puzz.link
%@ reading A cell in no region stays empty.
%@ needs square
%@ clue regions: regions
%@ clue blocks: blocks
%@ clue arrows: directions on-blocks
%@ answer digits: digits 1..
%@ draw arrows: big-arrow

&region_digits.
&unequal_neighbours(digits).

target(B,C) :- arrows(B,D), ahead(B,D,C), digits(C).
rise(A,C,1) :- arrows(B,D), ahead(B,D,C), direction(E,_), E != D, ahead(B,E,A), digits(A).

:- arrows(B), not target(B,_).
&rising_digits(rise, digits).
