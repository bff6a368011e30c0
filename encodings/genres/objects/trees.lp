%! Place trees of heights 1 to 5 in some cells.
%@ genre Trees
%@ text Place trees of heights 1 to 5 in some cells without a number. A tree's height is 1, plus 1 for each tree that
%@ text shares an edge with it. A number is the sum of the heights in the cells that touch it, at a corner too.
%@ source LM 2017, round 4
%@ clue numbers: numbers
%@ answer digits: digits 1..

{ digits(C,1..5) } :- cell(C).

&empty_numbers(digits).
&neighbour_heights(alone(1), change(1)).
&touching_sums.
