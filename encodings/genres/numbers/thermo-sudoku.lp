%@ genre Thermo Sudoku
%@ also Thermometer Sudoku
%@ text Fill the grid with the digits from 1 to the length of a row, so that every row, every column and every outlined
%@ text region has each of them once. Along a thermometer the digits rise from the round bulb to the tip.
%@ source classic
%@ clue thermometers: path marks
%@ answer digits: digits 1..

&sudoku.
&thermometers(digits).
