%! No star stands on a black cell.
%@ genre LITS Star Battle
%@ source LM 2017, round 3
%@ param stars: number as quota = 2
%@ answer black: marks
%@ answer stars: marks

&lits.
&star_battle.

:- black(C), stars(C).
