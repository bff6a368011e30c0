%! The empty cells are the black ones, and every digit is a clue of the Cave.
%@ genre Japanese Sums Cave
%@ text Write digits from 1 to {max} in some cells, none twice in a row or column. The numbers beside a row or column
%@ text are the sums of its groups of digits, in order, with at least one empty cell between two groups. A ? stands for
%@ text any one sum. The digits form one connected cave, and every group of empty cells reaches the edge of the board.
%@ text Each digit tells how many cells of the cave it sees along its row and column, itself included.
%@ source LM 2017, round 3
%@ answer digits: digits 1..

&japanese_sums.
&cave(numbers(digits), black(-digits)).
