%@ genre Water Walk
%@ text Draw one loop through the centres of neighbouring cells, without branches or crossings. The tinted cells are
%@ text water, and it passes at most two of them in a row. It passes every number, which tells how many white cells it
%@ text passes in a row there.
%@ source puzz.link
%! The loop passes at most two water cells in a row.
%@ needs square
%@ clue water: marks
%@ clue numbers: numbers 1..
%@ answer lines: lines
%@ draw water: water

&loop_through(numbers).
&walk_lengths(water).

:- water(C), #count { A : lines(A,C), water(A); B : lines(C,B), water(B) } > 1.
