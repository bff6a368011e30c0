%! Inside each region, the black cells form exactly two connected groups.
%@ genre Disconnection
%@ also Disco
%@ text Shade one connected area of cells, with no whole 2×2 square. Taken by itself, each region has exactly two
%@ text connected groups of shaded cells.
%@ source puzz.link
%@ clue regions: regions
%@ answer black: marks

&shading.
&connected(black).
&no_2x2(black).
&two_groups_per_region(black).
