%@ genre Norinori
%@ text Shade two cells in each region, so that every black cell shares an edge with exactly one other, in its region or
%@ text not.
%@ source classic
%@ answer black: marks

&shading.
&per_region(black, count(2)).
&in_pairs(black).
