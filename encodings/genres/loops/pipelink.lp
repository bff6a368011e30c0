%@ genre Pipelink
%@ text Draw one loop through the centres of all cells. It does not branch, but may cross itself, going straight both
%@ text times. Where a piece of the loop is printed, add nothing to that cell.
%@ source puzz.link
%@ needs square
%@ answer lines: lines

&self_crossing_loop.
&all_visited.
&given_pipes.
