%@ genre Country Road
%@ also country
%@ source classic
%@ reading The loop crosses each region's border exactly twice, so a board that is one region has no solution.
%@ answer lines: lines

&loops.
&regions_once.
&region_counts(lines).
&border_visits.

#program plain.
&one_line.

%@ rule border-visits
%! Of two neighbours that a region's border separates, at least one is on a line.
%@ clue regions: regions
%@ input lines: lines

:- regions(A,R), adj(A,B), not regions(B,R), not lines(A), not lines(B).
