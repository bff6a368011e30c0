%! Blocks along the top and the left, and others that leave one connected area in runs of two to six cells.
%@ helper
%@ clue blocks: blocks

#program setter.
blocks(C)     :- area(C), box(Top,Left,_,_), (C/1000-Top) * (C\1000-Left) = 0.
{ blocks(C) } :- area(C).

open(C) :- area(C), not blocks(C).
step(1;1000).

&connected(open).

:- open(C), step(S), not open(C-S), not open(C+S).
:- area(C), step(S), open(C+K*S) : K = 0..6.

% No wide stretch of blocks, and no open field, which sums rarely settle.
:- area(C), area(C+1001), area(C-1001), not open(C), not open(C+1), not open(C+1000), not open(C+1001).
:- area(C), Across = (2;3), open(C+1000*Y+X) : Y = 0..5-Across, X = 0..Across.
:- not open(_).
