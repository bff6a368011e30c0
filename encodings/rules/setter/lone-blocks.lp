%! Blocks that leave one connected area, and of which no two share an edge.
%@ helper
%@ needs square
%@ clue blocks: blocks

#program setter.
&scattered_blocks.

:- blocks(C), blocks(C+(1;1000)).
