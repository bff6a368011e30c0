%! The black cells are mines. [There are exactly {mines} of them.]
%@ genre Minesweeper
%@ also mines
%@ source classic
%@ param mines: number = null
%@ answer black: marks
%@ draw black: mine

&shading.
&mine_clues(black).

:- mines(N), #count { C : black(C) } != N.
