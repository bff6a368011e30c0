%@ genre Mid-loop
%@ text Draw one loop through the centres of neighbouring cells, without branches or crossings. It passes straight
%@ text through every dot, and the dot is the middle of that straight piece, from turn to turn.
%@ source puzz.link
%! Each dot is the middle of a straight piece of the loop.
%@ needs square
%@ clue dots: points center edge
%@ answer lines: lines
%@ draw dots: middle-dot
%@ glyph middle-dot: circle .2 fill ink; chars "•"

dotted(A; B) :- dots(A,B).

&loop_through(dotted).
&segments(dotted).

% The arm from A in direction D is the mirror image of the arm from B.
mirror(C,D,C)        :- dots(C,C), opposite(D,_).
mirror(A,E,B; B,D,A) :- dots(A,B), step(A,D,B), opposite(D,E).

:- dots(A,B), A < B, not lines(A,B).
:- mirror(A,D,B), arm(A,D,K,_), opposite(D,E), not arm(B,E,K,_).
