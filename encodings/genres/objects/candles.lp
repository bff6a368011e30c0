%! Place candles of heights 1 to 4 in some cells.
%@ genre Candles
%@ source LM 2017, round 4
%@ clue numbers: numbers
%@ answer digits: digits

{ digits(C,1..4) } :- cell(C).

&empty_numbers(digits).
&neighbour_heights(alone(4), change(-1)).
&touching_sums.
