%@ genre Heyawake
%@ also Heyawacky
%@ text Shade cells so that black cells share no edge, and all white cells are connected through their edges. A number
%@ text tells how many black cells its region has, and may be shaded itself. No straight run of white cells crosses more
%@ text than one border.
%@ source LM 2017, round 1
%@ reading A straight white run crosses at most one region border, even where it returns to the first region.
%@ answer black: marks

&shading.
&no_adjacent(black).
&region_counts(black).
&short_runs(-black).

#program plain.
&connected(-black).
