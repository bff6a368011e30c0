%@ genre Regional Yajilin
%@ also yajilin-regions, yajirin-regions
%@ text Shade some cells, and draw one loop through the centres of all other cells, without branches or crossings. Black
%@ text cells share no edge. A number tells how many black cells its region has. Its own cell is shaded or on the loop
%@ text like any other.
%@ source puzz.link
%! Shade some cells black. The loop passes through exactly the others.
%@ needs square
%@ answer lines: lines
%@ answer black: marks

&loop_or_black.
&no_adjacent(black).
&region_counts(black).
