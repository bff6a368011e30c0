%! Divide the board into strips of one to four cells. A strip holds at most one number, which tells its length. Strips
%! of the same length share no edge.
%@ genre Fillmat
%@ text Divide the board into straight strips, one cell wide and one to four cells long. A strip holds at most one
%@ text number, which tells its length. Strips of the same length share no edge, and four strips never meet at a corner.
%@ source puzz.link
%@ clue numbers: numbers 1..4
%@ answer parts: parts

strip(N,0,0..N-1) :- N = 1..4.
&tiling(strip).
&no_four_corners.

:- numbers(C,N), not shaped(C,N).
:- laid(P,_), #count { C : covers(P,C), numbers(C) } > 1.
:- edge(A,B), shaped(A,N), shaped(B,N), not parts(A,B).
