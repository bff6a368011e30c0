%@ genre Nagenawa
%@ text Draw rectangles whose sides run through the centres of cells. They may cross, but share no stretch and no
%@ text corner. A number tells how many cells of its region the rectangles pass through. A cell where two cross counts
%@ text once.
%@ source puzz.link
%@ reading There is at least one rectangle.
%@ needs square
%@ answer lines: lines

&rectangular_loops.
&region_counts(lines).
