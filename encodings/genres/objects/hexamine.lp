%! Each pair of black cells is a mine. [There are exactly {mines} mines.]
%@ genre Hexamine
%@ source LM 2017, round 4
%@ reading The board is made of hexagons, and `mines` counts the pairs.
%@ board hex
%@ param mines: number = null
%@ answer black: marks

&blocks.
&shading.
&in_pairs(black).
&mine_clues(black).

:- mines(N), #count { C : black(C) } != 2*N.
