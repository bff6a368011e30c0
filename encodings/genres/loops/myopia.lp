%@ genre Myopia
%@ text Draw one loop along the sides of the cells. It neither touches nor crosses itself. The arrows in a cell show all
%@ text of the four directions in which the loop is nearest to it, seen along its row and column.
%@ source puzz.link
%! The arrows in a cell point in exactly the directions in which the loop is nearest.
%@ needs square
%@ clue arrows: flags n e s w none
%@ answer fence: fence
%@ draw board: dots
%@ draw arrows: short-arrows
%@ glyph short-arrow: line 0,0 0,-.22 width .05; polygon 0,-.38 .1,-.2 -.1,-.2 fill ink width .02
%@ glyph short-arrows: short-arrow if n; short-arrow turn 90 if e; short-arrow turn 180 if s; short-arrow turn 270 if w
%@ glyph short-arrows: silent; chars "↑" if n; chars "→" if e; chars "↓" if s; chars "←" if w

&reject("the clue at {C:cell} has no arrow") :- arrows(C), not arrows(C,_).

&fences.
&one_line(track).

% clear(C,D,K,B): nothing is drawn between C and B, which is K steps away. hits(C,D,K): the far side of B is drawn.
clear(C,D,0,C)   :- arrows(C), opposite(D,_).
clear(C,D,K+1,B) :- clear(C,D,K,A), side(A,D,P,Q), not fence(P,Q), ahead(A,D,B).
hits(C,D,K)      :- clear(C,D,K,A), side(A,D,P,Q), fence(P,Q).

:- arrows(C,D), not hits(C,D,_).
:- arrows(C,D), hits(C,D,K), arrows(C,E), not hits(C,E,K).
:- arrows(C,D), clear(C,D,K,_), hits(C,E,K), not arrows(C,E).
