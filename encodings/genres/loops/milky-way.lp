%@ genre Milky Way
%@ text Draw one directed loop through the centres of all[ white{blocks}] cells without a number, without branches or
%@ text crossings. It turns at each star, and goes straight through the cell after it. A number tells how many separate
%@ text stretches of the loop lie in the cells around it.
%@ source LM 2017, round 8
%@ reading The loop's direction is part of the answer.
%@ reading A number counts the loop's separate stretches inside the eight cells; a loop wholly inside them is one.
%@ clue numbers: numbers
%@ answer next: arrows as way
%@ key layers next=the-loop-goes-on

&blocks.
&directed_loop(-numbers).
&avoids(numbers, track).
&neighbour_stretches(track).
&star_turns.

%@ rule star-turns
%! The loop turns at each star, and goes straight through the cell after it.
%@ clue stars: marks
%@ input next: arrows as way
%@ draw stars: star

:- stars(C), not way(C).
:- stars(C), way(C,D), not way(B,D) : step(C,D,B).

enters(C,D) :- stars(C), step(A,D,C), way(A,D).
:- stars(C), way(C,D), enters(C,E), not clockwise(D,E), not clockwise(E,D).
:- stars(C), not enters(C,_).

%@ rule neighbour-stretches
%! A number tells how many separate stretches of line lie in the cells that touch its own.
%@ clue numbers: numbers
%@ input lines: lines

&stretch_counts(numbers, touch, lines).
