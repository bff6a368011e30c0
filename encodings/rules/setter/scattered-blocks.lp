%! Blocks that leave one connected area.
%@ helper
%@ clue blocks: blocks

#program setter.
{ blocks(C) } :- area(C).

open(C) :- area(C), not blocks(C).
&connected(open).
