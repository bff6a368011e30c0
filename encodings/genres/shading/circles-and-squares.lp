%@ genre Circles and Squares
%@ also Circlesquare
%@ text Shade one connected area of cells, with no whole 2×2 square, so that every connected group of white cells is a
%@ text filled square. Black circles lie on shaded cells, and white circles on white ones.
%@ source puzz.link
%@ needs square
%@ answer black: marks

&shading.
&circle_colours(black).
&connected(black).
&no_2x2(black).
&square_groups(-black).
