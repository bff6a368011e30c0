%@ genre Heyawake
%@ also Heyawacky
%@ source LM 2017, round 1
%@ reading A straight white run crosses at most one region border, even where it returns to the first region.
%@ answer black: marks

&shading.
&no_adjacent(black).
&region_counts(black).
&short_runs(-black).

#program plain.
&connected(-black).
