%! The black cells are mines. [There are exactly {mines} of them.]
%@ genre Minesweeper
%@ also mines
%@ text Place mines in cells without a number. A number tells how many of the cells around it, at a corner too, hold a
%@ text mine. [Place {mines} mine(s) in all.]
%@ source classic
%@ param mines: number = null
%@ answer black: marks
%@ draw black: mine

&shading.
&mine_clues(black).

:- mines(N), #count { C : black(C) } != N.
