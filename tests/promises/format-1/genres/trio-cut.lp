%@ genre Trio Cut
%@ source LM 2017, round 4
%@ reading Both inner edges of a tromino are region borders; its two ends may share a region.
%@ size 9x9
%@ answer black: marks
%@ setter regions: 3..10

&shading.
&group_size(black, size(3)).
&apart_in_regions(black).
&per_region(black, count(3)).
