%@ genre Paintarea
%@ text Shade some whole regions so that the shaded cells are connected, and no 2×2 square is all shaded or all white. A
%@ text number tells how many of the cells that share an edge with its cell are shaded; its own cell may be shaded too.
%@ source puzz.link
%@ needs square
%@ clue numbers: numbers 0..4
%@ answer black: marks

&shading.
&whole_regions(black).
&connected(black).
&no_2x2(black).
&no_2x2(-black).
&side_counts(black).
