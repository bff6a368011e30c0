%@ genre All or Nothing
%@ also nothing
%@ text Draw one loop through the centres of neighbouring cells, without branches or crossings. In each region it passes
%@ text all cells, in a single visit, or none. Two regions that it leaves out share no edge. [To cross a border inside a
%@ text region is to leave the region and enter it again.{walls}]
%@ source puzz.link
%! The loop passes all cells of a region, or none. Regions that it leaves out share no edge.
%@ needs square
%@ clue regions: regions
%@ answer lines: lines

&loops.
&one_line.
&no_second_visit.

visited(R) :- regions(C,R), lines(C).

:- regions(C,R), visited(R), not lines(C).
:- edge(A,B), regions(A,R), regions(B), not regions(B,R), not lines(A), not lines(B).
