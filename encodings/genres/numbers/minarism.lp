%! A number on an edge is the difference of the two digits beside it.
%@ genre Minarism
%@ also Mainarizumu
%@ text Fill the grid with the digits from 1 to the length of a row, so that every row and every column has each of
%@ text them once. A sign between two cells points at the smaller of their digits, and a number between two cells is
%@ text the difference of their digits.
%@ source puzz.link
%@ needs square
%@ clue signs: edge symbols lt gt
%@ clue differences: edge numbers 1..
%@ answer digits: digits 1..
%@ draw differences: small-circle

&latin.
&inequality_signs(digits).
&digit_differences(differences, digits).
