%! Place candles of heights 1 to 4 in some cells.
%@ genre Candles
%@ text Place candles of heights 1 to 4 in some cells without a number. A candle's height is 4, less 1 for each candle
%@ text that shares an edge with it. A number is the sum of the heights in the cells that touch it, at a corner too.
%@ source LM 2017, round 4
%@ clue numbers: numbers
%@ answer digits: digits 1..

{ digits(C,1..4) } :- cell(C).

&empty_numbers(digits).
&neighbour_heights(alone(4), change(-1)).
&touching_sums.
