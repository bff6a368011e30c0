%@ genre Futoshiki
%@ also Unequal, More or Less, Hutoshiki
%@ text Fill the grid with the digits from 1 to the length of a row, so that every row and every column has each of
%@ text them once. A sign between two cells points at the smaller of their digits.
%@ source classic
%@ clue signs: edge symbols lt gt
%@ answer digits: digits 1..
%@ needs square

&latin.
&inequality_signs(digits).
