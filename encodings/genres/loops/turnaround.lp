%@ genre Turnaround
%@ text Draw one loop through the centres of neighbouring cells, without branches or crossings. It passes every number.
%@ text A number tells in how many of three cells the loop turns: the number's own cell, and the cells just before and
%@ text after it on the loop.
%@ source puzz.link
%! A number tells how many turns the loop makes in its cell and in the cells before and after it.
%@ needs square
%@ clue numbers: numbers 0..3
%@ answer lines: lines

&loop_through(numbers).
&exits(lines).

passed(C,C) :- numbers(C,_).
passed(C,B) :- numbers(C,_), exit(C,D), step(C,D,B).
&window_counts(numbers, passed, turn).
