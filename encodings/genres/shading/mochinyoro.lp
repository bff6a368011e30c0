%! No connected group of black cells is a rectangle.
%@ genre Mochinyoro
%@ text Shade some empty cells, but no whole 2×2 square. Every connected group of white cells is a rectangle, and no
%@ text group of black cells is one. A white rectangle holds at most one number, which tells its area. All white
%@ text rectangles hang together through their corners.
%@ source puzz.link
%@ needs square
%@ clue numbers: numbers
%@ answer black: marks

&mochikoro.

% A group that is no rectangle turns a corner without filling the 2×2 square there.
bent(C) :- black(C), step(C,D,A), black(A), clockwise(D,E), step(C,E,B), black(B), not black(X) : step(A,E,X).
bent(B) :- bent(A), adj(A,B), black(B).

:- black(C), not bent(C).
