%! No straight run of {member} cells crosses more than one region border.
%@ input member: cells = -black
%@ clue regions: regions
%@ clue walls: points edge
%@ needs square
%@ draw walls: wall
%@ setter walls: none

&borders.
thick(A,B) :- border(A,B).
thick(A,B) :- walls(A,B).

#program plain.
% The run that reaches C in steps of D has crossed a border.
crossed(B,B-A) :- thick(A,B), member(A), member(B).
crossed(C+D,D) :- crossed(C,D), member(C+D).

:- crossed(A,D), thick(A,A+D), member(A+D).

#program shortcut.
% One clause for each stretch from the cell before a border to the cell behind the next one.
between(A,B,B-A) :- thick(A,B).
between(A,C+D,D) :- between(A,C,D), not thick(C,C+D), cell(C+D).

:- between(A,B,D), thick(B,B+D), member(A+I*D) : I = 0..(B-A)/D+1.
