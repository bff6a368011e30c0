%@ genre Putteria
%@ text In one cell of each region, write how many cells the region has. No two numbers share an edge, and no row or
%@ text column has the same number twice.
%@ source puzz.link
%@ clue regions: regions
%@ answer digits: digits 1..

&region_size_digits.
&no_adjacent(digits).
&distinct_lines(digits).
