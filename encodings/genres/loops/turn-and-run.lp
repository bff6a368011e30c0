%@ genre Turn and Run
%@ also turnrun
%@ text Draw one loop through the centres of neighbouring[ white{blocks}] cells, without branches, and travel it in one
%@ text direction. It crosses itself at each marked crossing, going straight both times, and nowhere else. It turns at
%@ text every number, then runs straight for that many steps, and turns again.
%@ source puzz.link
%@ reading The loop's direction is no part of the answer.
%! In one direction of travel, the loop turns at each number and then runs straight for exactly that many steps.
%@ needs square
%@ clue numbers: numbers 1..
%@ answer lines: lines

&blocks.
&self_crossing_loop.
&marked_crossings.
&exits(lines).
&flows(lines).
&segments(numbers).

:- numbers(C), not turn(C).
:- numbers(C,N), leaves(C,D), not arm_length(C,D,N).
