%! A region whose number is not told has at least one black cell.
%@ genre Heyablock
%@ text Shade one connected block of cells in each region; a number tells its size, and a region with a 0 has none.
%@ text Shaded cells never share an edge across a thick line. The white cells are all connected, and no straight run of
%@ text them crosses two thick lines.
%@ source puzz.link
%@ needs square
%@ clue regions: regions
%@ clue counts: numbers
%@ answer black: marks

&shading.
&connected_in_regions(black).
&apart_across_borders(black).
&region_counts(black).
&short_runs(-black).
&connected(-black).

settled(R) :- regions(C,R), counts(C,_).
settled(R) :- regions(C,R), black(C).
:- regions(_,R), not settled(R).
