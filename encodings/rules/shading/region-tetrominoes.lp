%! The {member} cells of each region form one tetromino, and there are no others.
%@ input member: cells = black
%@ clue regions: regions

&tetromino_fits(member).

region(R) :- regions(_,R).

:- region(R), not shaped(R,_).
:- region(R), #count { C : regions(C,R), member(C) } > 4.
:- member(C), not regions(C).
