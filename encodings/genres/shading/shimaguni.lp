%! Two regions that share a border have different numbers of black cells.
%@ genre Shimaguni
%@ text Shade one connected island of cells in each region; a number tells its size. Shaded cells never share an edge
%@ text across a thick line. Two regions that border on each other have islands of different sizes.
%@ source puzz.link
%@ clue regions: regions
%@ answer black: marks

&shading.
&in_every_region(black).
&connected_in_regions(black).
&apart_across_borders(black).
&region_counts(black).
&neighbouring_regions.

size(R,N) :- regions(_,R), N = #count { C : regions(C,R), black(C) }, N > 0.

:- beside(R,Q), R < Q, size(R,N), size(Q,N).
