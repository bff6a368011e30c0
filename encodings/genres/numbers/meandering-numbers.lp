%! Each digit above 1 shares an edge with the next smaller digit of its region.
%@ genre Meandering Numbers
%@ also meander
%@ text Fill each region with the digits from 1 to its number of cells, so that each digit shares an edge with the next
%@ text one of its region. Equal digits do not touch, not even at a corner.
%@ source puzz.link
%@ reading A cell in no region stays empty.
%@ clue regions: regions
%@ clue blocks: blocks
%@ answer digits: digits 1..

&region_digits.
&no_equal_touch(digits).

mates(A,B) :- adj(A,B), regions(A,R), regions(B,R).

:- digits(A,V), V > 1, #count { B : mates(A,B), digits(B,V-1) } = 0.
