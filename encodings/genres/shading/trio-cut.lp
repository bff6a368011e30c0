%@ genre Trio Cut
%@ text Shade groups of three cells, joined by their edges. Groups share no edge, and a region border runs between any
%@ text two neighbours in a group. Each region has three black cells.
%@ source LM 2017, round 4
%@ reading Both inner edges of a tromino are region borders; its two ends may share a region.
%@ answer black: marks

&shading.
&group_size(black, size(3)).
&apart_in_regions(black).
&per_region(black, count(3)).

%@ rule apart-in-regions
%! A region border runs between any two {member} cells that share an edge.
%@ input member: cells = black
%@ clue regions: regions

&borders.

:- edge(A,B), member(A), member(B), not border(A,B).
