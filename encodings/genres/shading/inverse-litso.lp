%@ genre Inverse LITSO
%@ also Invlitso
%@ text Leave one tetromino, four connected cells, white in each region, and shade all other cells. The shaded cells are
%@ text connected, and fill no 2×2 square. Two tetrominoes that share an edge differ in shape, even if one is turned or
%@ text mirrored.
%@ source puzz.link
%@ needs square
%@ answer black: marks

&shading.
&region_tetrominoes(-black).
&unlike_neighbours(-black).
&connected_in_regions(-black).
&connected(black).
&no_2x2(black).
