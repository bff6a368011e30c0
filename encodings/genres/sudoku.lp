%@ genre Sudoku
%@ source classic
%@ size 9x9
%@ answer digits: digits
%@ setter regions: none
%@ setter digits: given

&latin.
&sudoku_regions(digits).
