%! No star stands on a black cell.
%@ genre LITS Star Battle
%@ text {genres} Both use the same regions. No star stands on a black cell.
%@ source LM 2017, round 3
%@ param stars: number as quota = 2
%@ answer black: marks
%@ answer stars: marks

&lits.
&star_battle.

:- black(C), stars(C).
