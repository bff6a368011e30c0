%! No star stands on a black cell.
%@ genre LITS Star Battle
%@ source LM 2017, round 3
%@ size 10x10
%@ param stars: number as quota = 2
%@ answer black: marks
%@ answer stars: marks
%@ setter regions: 4..16 one-a-row

&lits.
&star_battle.

:- black(C), stars(C).
