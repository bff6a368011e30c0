%@ genre Killer Sudoku
%@ also Killer, Sum Sudoku, Sumdoku
%@ text Fill the grid with the digits from 1 to the length of a row, so that every row, every column and every outlined
%@ text region has each of them once. The small number in a dashed cage is the sum of its digits, and no digit repeats
%@ text within a cage.
%@ source classic
%@ clue cages: set numbers
%@ answer digits: digits 1..

&sudoku.
&killer_cages(digits).
