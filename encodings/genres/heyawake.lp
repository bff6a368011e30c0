%@ genre Heyawake
%@ source LM 2017, round 1
%@ reading A straight white run crosses at most one region border, even where it returns to the first region.
%@ size 10x10
%@ answer black: marks

&shading.
&no_adjacent(black).
&connected(-black).
&region_counts(black).
&short_runs(-black).
