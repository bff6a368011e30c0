%! Blocks that leave one connected area, and of which no two share an edge.
%@ helper
%@ needs square
%@ clue blocks: blocks

#program setter.
{ blocks(C) } :- area(C).

open(C) :- area(C), not blocks(C).
&connected(open).

:- blocks(C), blocks(C+(1;1000)).
