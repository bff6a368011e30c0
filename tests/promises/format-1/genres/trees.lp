%! Place trees of heights 1 to 5 in some cells.
%@ genre Trees
%@ source LM 2017, round 4
%@ clue numbers: numbers
%@ answer digits: digits
%@ setter numbers: 0..24
%@ size 8x8

{ digits(C,1..5) } :- cell(C).

&empty_numbers(digits).
&neighbour_heights(alone(1), change(1)).
&touching_sums.
