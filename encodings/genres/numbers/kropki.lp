%@ genre Kropki
%@ text Fill the grid with the digits from 1 to the length of a row, so that every row and every column has each of
%@ text them once. A white dot joins two digits that differ by 1, and a black dot two of which one is twice the other.
%@ text All possible dots are printed. Between a 1 and a 2, the dot may have either colour.
%@ source puzz.link
%@ clue dots: edge symbols w b
%@ answer digits: digits 1..
%@ needs square

&latin.
&kropki_dots(digits, all_white(true), all_black(true)).
