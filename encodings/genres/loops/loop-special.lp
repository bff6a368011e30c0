%@ genre Loop Special
%@ also loopsp
%@ text Draw loops that together pass through the centre of every cell. They do not branch, but may cross themselves and
%@ text each other, going straight both times, except in a circle. Where a piece of a loop is printed, add nothing to
%@ text that cell. Each loop passes at least one circle. Equal numbers lie on one loop, and different numbers on
%@ text different loops. [A question mark may lie on any loop.{numbers=?}]
%@ source puzz.link
%! Draw loops that do not branch, and do not cross in a circle. Each passes a circle. Equal numbers lie on one loop, and
%! different numbers on different loops.
%@ needs square
%@ clue numbers: numbers 1..
%@ clue pipes: flags n e s w none
%@ answer lines: lines
%@ draw numbers: white-circle

&crossing_loops.
&all_visited.
&given_pipes.
&strands(lines).

:- numbers(C), crossing(C).

% A number spreads along its loop from the first circle that has it.
repeat(B)  :- numbers(A,N), numbers(B,N), A < B.
bears(X,N) :- numbers(C,N), not repeat(C), strand(X,C).
bears(Y,N) :- bears(X,N), continues(X,Y).

:- numbers(C,N), strand(X,C), not bears(X,N).
:- strand(X,_), #count { N : bears(X,N) } > 1.

untold(X) :- numbers(C), not numbers(C,_), strand(X,C).
untold(Y) :- untold(X), continues(X,Y).

:- strand(X,_), not bears(X,_), not untold(X).
