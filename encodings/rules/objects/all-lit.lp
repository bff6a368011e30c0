%! Every cell is lit. A {member} cell lights its row and column up to the next block.
%@ input member: cells = lamps

&corridors.

lit(F,Offset) :- corridor(F,Offset,C), member(C).

:- corridor(Left,1,C), corridor(Top,1000,C), not lit(Left,1), not lit(Top,1000).
