%! Divide the board into parts. The printed borders are exactly those that lie on a longest side of some part.
%@ genre The Longest
%@ also longest
%@ text Divide the board into connected parts. A side of a part is a straight stretch of its outline, from corner to
%@ text corner. The longest side of every part is printed in full, and so are all its sides of the same length, also at
%@ text the edge of the board. Nothing else is printed.
%@ source puzz.link
%@ needs square
%@ clue walls: edge marks rim
%@ answer parts: parts
%@ draw walls: heavy-wall
%@ draw board: dashed
%@ glyph heavy-wall: outline width .2

&exits(parts).

% The side of C in the direction D lies on a side of its part that has at least N cells.
facing(C,D)    :- leaving(C,D,_,_), not exit(C,D).
along(A,D,B)   :- facing(A,D), clockwise(D,E), exit(A,E), step(A,E,B), facing(B,D).
upto(C,D,1)    :- facing(C,D).
upto(B,D,N+1)  :- upto(A,D,N), along(A,D,B).
reaches(C,D,N) :- upto(C,D,N).
reaches(A,D,N) :- reaches(B,D,N), along(A,D,B).

% So does some side of the part of C.
widest(C,N) :- upto(C,_,N).
widest(B,N) :- widest(A,N), exit(A,D), step(A,D,B).

beaten(C,D)  :- facing(C,D), widest(C,N), not reaches(C,D,N).
longest(A,B) :- facing(C,D), not beaten(C,D), leaving(C,D,A,B).

:- longest(A,B), not walls(A,B).
:- walls(A,B), not longest(A,B).

#program plain.
&partition.
