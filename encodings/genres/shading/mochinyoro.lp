%! No connected group of black cells is a rectangle.
%@ genre Mochinyoro
%@ text Shade some empty cells, but no whole 2×2 square. Every connected group of white cells is a rectangle, and no
%@ text group of black cells is one. A white rectangle holds at most one number, which tells its area. All white
%@ text rectangles hang together through their corners.
%@ source puzz.link
%@ needs square
%@ clue numbers: numbers
%@ answer black: marks

&mochikoro.
&no_rectangular_groups(black).
