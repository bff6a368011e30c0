%! Divide the board into parts of four cells.
%@ genre Four Cells
%@ also FourCells
%@ text Divide the[ white{blocks}] cells into connected parts of four cells. A number tells how many sides of its cell
%@ text are on the outline of its part, those at the edge of the board included. A part may hold any number of numbers.
%@ source puzz.link
%@ answer parts: parts

&blocks.
&tetromino_shapes.
&border_counts.

#program plain.
&tiling(shape).
