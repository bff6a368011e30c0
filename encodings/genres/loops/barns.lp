%@ genre Barns
%@ text Draw one loop through the centres of all cells. It does not branch, and crosses no thick wall. On the tinted
%@ text cells, which are ice, it goes straight and may cross itself. It crosses itself nowhere else.
%@ source puzz.link
%@ needs square
%@ answer lines: lines

&self_crossing_loop.
&all_visited.
&icy_cells.
&closed_walls.
