%@ genre Ice Walk
%@ text Draw one loop through the centres of neighbouring cells, without branches. On the tinted cells, which are ice,
%@ text it goes straight and may cross itself. It crosses itself nowhere else. It passes every number, which tells how
%@ text many white cells it passes in a row there.
%@ source puzz.link
%@ needs square
%@ clue ice: marks
%@ answer lines: lines

&self_crossing_loop.
&icy_cells.
&walk_lengths(ice).
