%@ genre Sudoku
%@ source classic
%@ size 9x9
%@ solver --trans-ext=no --eq=0
%@ answer digits: digits
%@ setter regions: none
%@ setter digits: given

&latin.
&sudoku_regions(digits).
