%! The black cells are mines. [There are exactly {mines} of them.]
%@ genre Minesweeper
%@ source classic
%@ size 10x10
%@ param mines: number = null
%@ answer black: marks
%@ draw black: mine
%@ setter black: 30%

&shading.
&mine_clues(black).

:- mines(N), #count { C : black(C) } != N.
