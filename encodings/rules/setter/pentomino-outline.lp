%! Blocks around the listed pentominoes, which lie together in one connected area.
%@ helper
%@ clue blocks: blocks

#program setter.
&pentomino_spread.

open(C)   :- holds(_,C).
blocks(C) :- area(C), not open(C).

&connected(open).
