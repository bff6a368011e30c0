%! A number tells how many separate stretches of the loop lie in the cells that touch its own.
%@ clue numbers: numbers
%@ input lines: lines

&stretch_counts(numbers, touch, lines).
