%@ genre Detour
%@ text Draw one loop through the centres of all[ white{blocks}] cells, without branches or crossings. A number tells in
%@ text how many cells of its region the loop turns.
%@ source puzz.link
%@ needs square
%@ answer lines: lines

&simple_loop.
&exits(lines).
&region_counts(turn).
