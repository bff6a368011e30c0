%! Blocks of which each touches one to four cells, while each cell touches at least two of them.
%@ helper
%@ needs square
%@ clue blocks: blocks

#program setter.
{ blocks(C) } :- area(C).

open(C)   :- area(C), not blocks(C).
near(C,B) :- area(C), B = C+(1;-1;999;-999;1000;-1000;1001;-1001), area(B).

:- blocks(C), not 1 <= #count { B : near(C,B), open(B) } <= 4.
:- open(C), #count { B : near(C,B), blocks(B) } < 2.
:- blocks(C), blocks(C+1), blocks(C+1000), blocks(C+1001).
