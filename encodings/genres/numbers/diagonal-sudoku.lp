%@ genre Diagonal Sudoku
%@ also Sudoku X
%@ text Write a digit from 1 to the length of a row in every cell, so that no digit repeats in a row, a column or an
%@ text outlined region. No digit repeats on either long diagonal.
%@ source LM 2017, round 1
%@ answer digits: digits 1..

&sudoku.
&distinct_diagonals(digits).

%@ rule distinct-diagonals
%! No digit occurs twice on either of the two long diagonals.
%@ input digit: digits = digits
%@ needs square
%@ draw board: diagonals

&long_diagonals.

along(falling,C) :- falling(_,C).
along(rising,C)  :- rising(_,C).

&window_distinct(along, digit).
