%! A number tells how many different loops pass through the cells that touch its own.
%@ clue numbers: numbers

&loop_counts(numbers, touch).
