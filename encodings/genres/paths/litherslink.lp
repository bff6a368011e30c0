%@ genre Litherslink
%@ also lither
%@ text Draw lines along the sides of the cells, so that one, three or four of them meet at every corner, also at the edge
%@ text of the board. They close no ring, and form at least two separate trees. A number tells how many sides of its cell
%@ text are drawn.
%@ source puzz.link
%! One, three or four lines meet at every corner. They close no ring, and form at least two trees.
%@ needs square
%@ answer fence: fence
%@ draw board: dots

{ fence(P,Q) } :- side(P,Q).
&fence_counts.

node(P) :- cell(C), vertex(C,_,P).
:- node(P), N = (0;2), #count { Q : fence(P,Q); Q : fence(Q,P) } = N.

% A ring would cut a cell, or a block, off from the outside.
open(C,D) :- side(C,D,P,Q), not fence(P,Q).
free(C)   :- open(C,D), not ahead(C,D,_).
free(B)   :- free(A), open(A,D), ahead(A,D,B).
:- area(C), not free(C).

tree(P) :- first(C), vertex(C,nw,P).
tree(Q) :- tree(P), fence(P,Q).
tree(P) :- tree(Q), fence(P,Q).
:- tree(P) : node(P).
