%! Pentominoes that share no edge and meet at many corners, so that the dots can settle them.
%@ helper
%@ clue dots: points corner
%@ param pieces: word FILNPTUVWXYZ = "FILNPTUVWXYZ"
%@ answer parts: parts

#program setter.
&pentomino_spread.

:- holds(_,C), not parts(C).
:- parts(C), not holds(_,C).
:- adj(A,B), holds(I,A), parts(B), not holds(I,B).

% A piece with fewer than two dots could nearly always move.
tip(I,K) :- holds(I,C), around(K,C), dots(K,_).
:- pieces(I,_), pieces(3,_), #count { K : tip(I,K) } < 2.
