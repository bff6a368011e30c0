%@ genre Cocktail Lamp
%@ also Cocktail
%@ text Shade at most one connected block of cells in each region; a number tells its size. Shaded cells never share an
%@ text edge across a thick line, and fill no 2×2 square. All blocks hang together through their corners.
%@ source puzz.link
%@ answer black: marks

&shading.
&connected_in_regions(black).
&apart_across_borders(black).
&region_counts(black).
&no_2x2(black).
&corner_connected(black).
