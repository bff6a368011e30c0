%@ genre Retsurin
%@ text Shade some cells without a number, and draw one loop through the centres of all other cells without a number. It
%@ text neither branches nor crosses itself. Black cells share no edge. A number tells how many black cells there are in
%@ text its row or in its column, but never in both.
%@ source puzz.link
%! Shade some cells without a number; the loop passes through exactly the others. A number is the count of black cells
%! in its row or in its column, but not in both.
%@ needs square
%@ clue numbers: numbers
%@ answer lines: lines
%@ answer black: marks

&loop_or_black(numbers).
&no_adjacent(black).

asked(L,N) :- numbers(C,N), line(L,C).
has(L,N)   :- asked(L,N), #count { C : line(L,C), black(C) } = N.

:- numbers(C,N), #count { L : line(L,C), has(L,N) } != 1.
