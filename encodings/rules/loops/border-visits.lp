%! Of two neighbours that a region's border separates, at least one is on a line.
%@ clue regions: regions
%@ input lines: lines

:- regions(A,R), adj(A,B), not regions(B,R), not lines(A), not lines(B).
