%! From one end of the snake to the other, its cells hold the digits from 1 to {max} over and over.
%@ genre Numbered Snake
%@ source LM 2017, round 6
%@ reading The snake has two cells or more.
%@ size 8x8
%@ clue sides: outside
%@ param max: number 1.. = 4
%@ answer digits: digits
%@ setter bottom, right: none
%@ setter top, left: keep
%@ setter digits: 50% given
%@ draw digits: shade

&snake_numbers.
&snake_shape(digits).
&line_counts(digits).
