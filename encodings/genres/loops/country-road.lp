%@ genre Country Road
%@ also country
%@ text Draw one loop through the centres of neighbouring cells, without branches or crossings. It visits each region
%@ text exactly once[, or not at all{skipping}]. A number tells how many cells of its region the loop passes. Of two
%@ text neighbours on either side of a border, at least one is on the loop. [It crosses no border inside a region.{walls}]
%@ source classic
%@ reading The loop crosses each region's border exactly twice, so a board that is one region has no solution.
%@ param skipping: flag = false
%@ answer lines: lines

&loops.
&one_line(sure(entered)).
&regions_once :- not skipping.
&no_second_visit :- skipping.
&region_counts(lines).
&border_visits.
&roads_along_walls.

%@ rule border-visits
%! Of two neighbours that a region's border separates, at least one is on a line.
%@ clue regions: regions
%@ input lines: lines

:- regions(A,R), adj(A,B), not regions(B,R), not lines(A), not lines(B).

%@ rule roads-along-walls
%! A border inside a region is not crossed, and at least one of the two cells beside it is on a line.
%@ clue walls: points edge
%@ input lines: lines
%@ draw walls: wall

:- walls(A,B), lines(A,B).
:- walls(A,B), not lines(A), not lines(B).
