%@ genre Tapa
%@ text Shade cells so that all black cells are connected through their edges, and no 2×2 square is all black. Every
%@ text cell with a clue stays white. Its numbers are the lengths, in any order, of the runs of black cells in the ring
%@ text of cells that touch it, with at least one white cell between two runs. [Around a 0, no cell is black.{tapa=0}]
%@ source LM 2017, round 7
%@ answer black: marks

&shading.
&connected(black).
&no_2x2(black).
&tapa_clues(black).
