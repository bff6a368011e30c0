%! Two {member} cells in one row or column have a block between them.
%@ input member: cells = lamps

&corridors.

:- corridor(F,Offset,F), #count { C : corridor(F,Offset,C), member(C) } > 1.
