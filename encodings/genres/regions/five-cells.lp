%! Divide the board into parts of five cells.
%@ genre Five Cells
%@ also FiveCells
%@ text Divide the[ white{blocks}] cells into connected parts of five cells. A number tells how many sides of its cell
%@ text are on the outline of its part, those at the edge of the board included. A part may hold any number of numbers.
%@ source puzz.link
%@ answer parts: parts

&blocks.
&pentomino_shapes.
&border_counts.

#program plain.
&tiling(shape).
