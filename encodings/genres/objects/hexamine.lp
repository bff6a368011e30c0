%! Each pair of black cells is a mine. [There are exactly {mines} mines.]
%@ genre Hexamine
%@ text Place mines, each of which covers two neighbouring cells without a number. Mines do not touch each other. A
%@ text number tells how many of the cells around it are covered. [Place {mines} mine(s) in all.]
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
