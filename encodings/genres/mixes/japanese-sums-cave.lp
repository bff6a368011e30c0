%! The empty cells are the black ones, and every digit is a clue of the Cave.
%@ genre Japanese Sums Cave
%@ text {genres} The empty cells are the black cells of the Cave, and every digit in the board is one of its numbers.
%@ source LM 2017, round 3
%@ answer digits: digits 1..

&japanese_sums.
&cave(numbers(digits), black(-digits)).
