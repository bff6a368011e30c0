%@ genre Chocona
%@ also Chocolate
%@ text Shade some cells so that every connected group of shaded cells is a filled rectangle, which may cross thick
%@ text lines. A number tells how many cells of its region are shaded.
%@ source puzz.link
%@ needs square
%@ answer black: marks

&shading.
&rectangular_groups(black).
&region_counts(black).
