%! Each number lies in a white rectangle of its own, and tells its area.
%@ genre Mochikoro
%@ text Shade some empty cells, but no whole 2×2 square, so that every connected group of white cells is a rectangle. A
%@ text rectangle holds at most one number, which tells its area. All rectangles hang together through their corners.
%@ source puzz.link
%@ needs square
%@ clue numbers: numbers
%@ answer black: marks

&shading.
&rectangular_groups(-black).
&numbered_rectangles(-black).
&no_2x2(black).
&corner_connected(-black).
