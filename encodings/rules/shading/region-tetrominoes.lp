%! The {member} cells of each region form one tetromino, and there are no others.
%@ input member: cells = black
%@ clue regions: regions

&tetromino_fits(member).
&per_region(member, count(4)).

:- member(C), not covered(C).
:- member(C), not regions(C).
