%@ genre Twilight Tapa
%@ text Shade cells so that all black cells are connected through their edges, and no 2×2 square is all black. Cells
%@ text with numbers may be of either colour. The numbers are the lengths, in any order, of the separate groups of the
%@ text other colour in the ring of cells around them.
%@ source LM 2017, round 4
%@ reading Positions off the board have no colour, so they end a group of either colour.
%@ answer black: marks

&shading.
&connected(black).
&no_2x2(black).
&twilight_clues(black).

%@ rule twilight-clues
%! The numbers in a cell are the sizes, in any order, of the groups of the other colour in the ring around it.
%@ input member: cells = black
%@ clue tapa: clusters 0..8

weight(C,A,1) :- tapa(C), touch(C,A), member(A), not member(C).
weight(C,A,1) :- tapa(C), touch(C,A), member(C), not member(A).

&ring_groups(weight).
