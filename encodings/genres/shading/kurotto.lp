%@ genre Kurotto
%@ text Shade some cells without a circle. A number is the total size of the connected groups of shaded cells that share
%@ text an edge with its cell.
%@ source puzz.link
%@ clue numbers: numbers
%@ answer black: marks
%@ draw numbers: circled

&shading.
&bordering_groups(black).
