%@ genre Tapa
%@ text Shade cells so that all black cells are connected through their edges, and no 2×2 square is all black. Cells
%@ text with numbers stay white. The numbers are the lengths, in any order, of the separate groups of black cells in the
%@ text ring of cells around them.
%@ source LM 2017, round 7
%@ answer black: marks

&shading.
&connected(black).
&no_2x2(black).
&tapa_clues(black).
