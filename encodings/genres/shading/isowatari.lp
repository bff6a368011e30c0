%@ genre Isowatari
%@ text Shade some cells so that every connected group of shaded cells has exactly {size} cell(s). The white cells are
%@ text connected, and fill no 2×2 square. Black circles lie on shaded cells, and white circles on white ones.
%@ text [Cells that are printed black are no part of the board.{blocks}]
%@ source puzz.link
%@ clue blocks: blocks
%@ param size: number 1.. = 3
%@ answer black: marks

&shading.
&circle_colours(black).
&group_size(black, size(size)).
&connected(-black).
&no_2x2(-black).
