%@ genre Ring-ring
%@ text Draw rectangles whose sides run through the centres of white cells, so that every white cell is used. They may
%@ text cross, but share no stretch and no corner.
%@ source puzz.link
%@ needs square
%@ answer lines: lines

&blocks.
&rectangular_loops.
&all_visited.
