%@ genre Magnetic Ichimaga
%@ also ichimagam
%@ text Join all circles into one network by lines through the centres of neighbouring cells. A line runs from one circle
%@ text to another and turns at most once. Lines do not branch or cross. A number tells how many lines end at its circle,
%@ text and no line joins two equal numbers.
%@ source puzz.link
%@ reading A question mark may be joined to any circle.
%! No line joins two equal numbers.
%@ needs square
%@ clue numbers: numbers 1..4
%@ answer lines: lines

&ichimaga.

source(N,C,D) :- numbers(C,N), step(C,D,_).
&next_stops(source, numbers, lines).

:- meets(N,C), numbers(C,N).
