%@ genre Sudoku
%@ source classic
%@ size 9x9
%@ answer digits: digits

&latin.
&sudoku_regions(digits).
