%@ genre Coral
%@ text Shade one connected area of cells, with no whole 2×2 square, that encloses nothing: every group of white cells
%@ text reaches the edge of the board. The numbers beside a row or column are the lengths of all its runs of shaded
%@ text cells, in any order. A line without numbers may have any runs.
%@ source puzz.link
%@ needs square
%@ answer black: marks

&shading.
&connected(black).
&no_2x2(black).
&reach_rim(-black).
&coral_clues(black).
