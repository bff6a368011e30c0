%! Every cell has a number.
%@ helper
%@ clue numbers: numbers

&reject("the cell {C:cell} needs a number") :- cell(C), not numbers(C).
