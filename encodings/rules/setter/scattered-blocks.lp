%! Blocks that leave one connected area.
%@ helper
%@ needs square
%@ clue blocks: blocks

#program setter.
{ blocks(C) } :- area(C).

open(C) :- area(C), not blocks(C).
&connected(open).
