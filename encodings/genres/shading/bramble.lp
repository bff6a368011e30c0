%! A group of black cells has one or two cells, and two single ones never touch. The groups close no ring.
%@ genre Bramble
%@ text Shade some blocks of one or two cells, which share no edge with each other and cross no thick line. A number tells
%@ text how many cells of its region are shaded. All blocks hang together through their corners, without closing a ring,
%@ text and two blocks of one cell never touch.
%@ source puzz.link
%@ needs square
%@ answer black: marks

&shading.
&region_counts(black).
&apart_across_borders(black).
&corner_connected(black).

single(C) :- black(C), not black(B) : adj(C,B).
:- black(C), adj(C,A), adj(C,B), A < B, black(A), black(B).
:- diagonal(A,B), single(A), single(B).

% A ring would cut positions off from the edge of the board.
outer(C) :- area(C), opposite(D,_), not ahead(C,D,_), not black(C).
outer(B) :- outer(A), opposite(D,_), ahead(A,D,B), not black(B).
:- area(C), not black(C), not outer(C).
