%@ genre Diagonal Sudoku
%@ also Sudoku X
%@ source LM 2017, round 1
%@ answer digits: digits

&sudoku.
&distinct_diagonals(digits).

%@ rule distinct-diagonals
%! No digit occurs twice on either of the two long diagonals.
%@ input digit: digits = digits
%@ needs square
%@ draw board: diagonals

&reject("long diagonals need a board with as many rows as columns") :- rows(R), cols(K), R != K.

along(falling,C) :- at(C,I,I).
along(rising,C)  :- at(C,I,N+1-I), cols(N).
&window_distinct(along, digit).
