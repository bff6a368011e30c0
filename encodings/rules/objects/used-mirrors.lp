%! Every mirror reflects the ray of a laser.
%@ clue sides: outside 1..
%@ clue numbers: numbers
%@ answer mirrors: symbols up down

&rays.

lit(C) :- ray(_,C,_).

:- mirrors(C), not lit(C).
