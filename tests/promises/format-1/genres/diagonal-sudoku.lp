%@ genre Diagonal Sudoku
%@ source LM 2017, round 1
%@ size 9x9
%@ answer digits: digits

&sudoku.
&distinct_diagonals(digits).
