%! The empty cells are the black ones, and every digit is a clue of the Cave.
%@ genre Japanese Sums Cave
%@ source LM 2017, round 3
%@ size 8x8
%@ answer digits: digits

&japanese_sums.
&cave(numbers(digits), black(-digits)).
