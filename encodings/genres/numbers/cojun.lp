%! Of two cells of a region that lie one directly above the other, the upper has the greater digit.
%@ genre Cojun
%@ also Kojun
%@ text Fill each region with the digits from 1 to its number of cells. Equal digits share no edge. Where one cell of a
%@ text region lies directly above another, the upper one has the greater digit.
%@ source puzz.link
%@ reading A cell in no region stays empty.
%@ needs square
%@ clue regions: regions
%@ clue blocks: blocks
%@ answer digits: digits 1..

&region_digits.
&unequal_neighbours(digits).

rise(A,B,1) :- step(A,n,B), regions(A,R), regions(B,R).
&rising_digits(rise, digits).
