%@ genre Norinori
%@ source classic
%@ answer black: marks

&shading.
&per_region(black, count(2)).
&in_pairs(black).
