%! Place stars in some cells.
%@ genre Star Battle
%@ also Two Not Touch
%@ text Place {quota} star(s) in each row, each column and each region. Stars do not touch, not even at a corner.
%@ source GP 2024
%@ clue regions: regions
%@ param stars: number as quota = 2
%@ answer stars: marks
%@ key first-column stars

{ stars(C) } :- cell(C).

&per_line(stars, count(quota)).
&per_region(stars, count(quota)).
&no_touch(stars).
