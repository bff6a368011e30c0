%@ genre Nurikabe Loop
%@ also nuriloop
%@ text Draw one loop through the centres of neighbouring cells, without branches or crossings. The cells that it leaves
%@ text out form groups, connected through their edges. Each group holds exactly one number, which tells how many cells
%@ text it has, and the loop passes no number.
%@ source puzz.link
%@ needs square
%@ answer lines: lines

unused(C) :- cell(C), not lines(C).

&loops.
&one_line.
&islands(unused).
