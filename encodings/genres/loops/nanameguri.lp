%@ genre Nanameguri
%@ text Draw one loop through the centres of neighbouring cells, without branches or crossings. The thick lines and the
%@ text diagonals divide the board into regions, and the loop visits each region exactly once. It passes every cell that
%@ text has a diagonal, once, and turns there without crossing the diagonal.
%@ source puzz.link
%@ reading To cross a border inside a region is to leave the region and enter it again.
%! The loop turns in each cell with a diagonal, on one side of it, and visits each region exactly once.
%@ needs square
%@ clue borders: edge marks
%@ clue diagonals: symbols slash backslash
%@ answer lines: lines
%@ draw borders: wall
%@ draw diagonals: slash=slash backslash=backslash

&loop_through(diagonals).
&exits(lines).

% touches(X,C,D): the piece X, which is a cell or its upper or lower half, has the side D of the cell C.
half(slash,(n;w),upper; slash,(s;e),lower; backslash,(n;e),upper; backslash,(s;w),lower).
touches((C,H),C,D)     :- diagonals(C,S), half(S,D,H).
touches((C,upper),C,D) :- leaving(C,D,_,_), not diagonals(C).
piece(X,C)             :- touches(X,C,_).

thick(C,D)   :- leaving(C,D,A,B), borders(A,B).
passage(X,Y) :- touches(X,A,D), step(A,D,B), not thick(A,D), opposite(D,E), touches(Y,B,E).
&enclosures(piece, passage).

used(X)     :- touches(X,C,D), exit(C,D).
door(X,D)   :- touches(X,C,D), exit(C,D), thick(C,D).

:- used((C,upper)), used((C,lower)).
:- within(F,F), #count { X : within(F,X), used(X) } = 0.
:- within(F,F), #count { X,D : within(F,X), door(X,D) } > 2.
