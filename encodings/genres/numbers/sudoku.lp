%@ genre Sudoku
%@ also Number Place
%@ text Write a digit from 1 to the length of a row in every cell, so that no digit repeats in a row, a column or an
%@ text outlined region.
%@ source classic
%@ answer digits: digits 1..

&latin.
&sudoku_regions(digits).

%@ rule sudoku-regions
%! Each region holds every digit from 1 to the length of a row once. Where none are drawn, the regions are the usual
%! boxes.
%@ reading A box is as near to a square as it can be, and no higher than wide. Where the length of a row is a prime, the boxes are the rows.
%@ input digit: digits = digits
%@ clue regions: regions

&zones.

:- zone(Z), cols(N), V = 1..N, #count { C : zone(Z,C), digit(C,V) } != 1.
