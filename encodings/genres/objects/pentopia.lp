%@ genre Pentopia
%@ text Place some shapes of the bank in the grid, each at most once. Shapes may be turned or mirrored, and no two of
%@ text them touch, not even at a corner. The arrows of a clue show all the directions in which a shape is nearest to
%@ text it, looking along its row and column. Shapes do not cover clues. [In this puzzle they may, and a clue looks past
%@ text its own cell.{transparent}]
%@ source classic
%@ needs square
%@ clue arrows: flags n e s w none
%@ clue bank: list shapes
%@ param transparent: flag = false
%@ answer black: marks

&shading.
&solid_shapes(bank).
&bank_groups(black, spare(true)).
&no_corner_contact(black).
&nearest_arrows(black).
&uncovered(arrows, black) :- not transparent.

%@ rule uncovered
%! No {clued} cell is a {member} cell.
%@ input clued: cells
%@ input member: cells = black

:- clued(C), member(C).

%@ rule nearest-arrows
%! A clue's arrows show all the directions in which a {member} cell is nearest, along its row and column. A clue without
%! arrows tells nothing.
%@ needs square
%@ input member: cells = black
%@ clue arrows: flags n e s w none
%@ glyph short-arrow: turns; line 0,0 .3,0 width .05; polygon .24,-.11 .44,0 .24,.11 fill ink
%@ glyph arrow-set: short-arrow if e; short-arrow turn 90 if s; short-arrow turn 180 if w; short-arrow turn 270 if n
%@ glyph arrow-set: text "?" if none
%@ draw arrows: arrow-set

origin(C,D) :- arrows(C), opposite(D,_).
&rays_from(origin).

hit(C,D,K)  :- ray(C,D,K,B), member(B).
found(C,K)  :- hit(C,_,K).
found(C,K)  :- found(C,K-1), ray(C,_,K,_).
shown(C,D)  :- hit(C,D,K), not found(C,K-1).

:- arrows(C,D), opposite(D,_), not shown(C,D).
:- shown(C,D), arrows(C,E), opposite(E,_), not arrows(C,D).
