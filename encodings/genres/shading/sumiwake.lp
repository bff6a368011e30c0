%! A white circle touches exactly one black cell, and a black circle two.
%@ genre Sumiwake
%@ text Shade some cells, no two of which share an edge, so that the white cells stay connected. No straight run of white
%@ text cells crosses two thick lines. Of the cells at a corner with a white circle exactly one is shaded, and of those
%@ text at a black circle two.
%@ source puzz.link
%@ needs square
%@ clue circles: vertex symbols w b
%@ answer black: marks
%@ glyph white-knob: circle .19 fill white; chars "○"
%@ glyph black-knob: circle .19 fill ink; chars "●"
%@ draw circles: w=white-knob b=black-knob

&shading.
&no_adjacent(black).
&connected(-black).
&short_runs(-black).

wanted(K,1) :- circles(K,w).
wanted(K,2) :- circles(K,b).
&window_counts(wanted, around, black).
