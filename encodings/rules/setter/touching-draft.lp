%! Pentominoes that share no edge and meet at many corners, so that the dots can settle them.
%@ helper
%@ param pieces: word FILNPTUVWXYZ = "FILNPTUVWXYZ"
%@ answer parts: parts

#program setter.
&pentomino_spread.

:- holds(_,C), not parts(C).
:- parts(C), not holds(_,C).

beside(F,D+Step) :- form(F,D), direction(_,Step), not form(F,D+Step).
:- laid(_,F,A), beside(F,D), parts(A+D).

% A piece with fewer than two dots could nearly always move, and a large set with fewer than three is slow to solve.
least(2) :- pieces(3,_).
least(3) :- pieces(10,_).
tip(F,E) :- form(F,D), E = D+(-1001;-999;999;1001), not form(F,E), not beside(F,E).
:- laid(_,F,A), least(N), #count { E : tip(F,E), parts(A+E) } < N.
