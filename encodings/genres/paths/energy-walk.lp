%@ genre Energy Walk
%@ text Draw one network of lines through the centres of neighbouring cells, without dead ends. From each tinted cell that
%@ text it visits, lines go to all neighbours, and none of them returns to that cell through white cells alone. In a white
%@ text cell it neither branches nor crosses. It passes every number, which tells how many white cells it passes in a row
%@ text there.
%@ source puzz.link
%! A tinted cell that is visited is no dead end, and has a line to each neighbour. None returns through white cells alone.
%@ needs square
%@ clue energy: marks
%@ clue numbers: numbers 1..
%@ answer lines: lines
%@ draw energy: yellow

{ lines(A,B) } :- edge(A,B).
&one_line(anchors(numbers)).
&plain_between(energy).
&walk_lengths(energy).

:- energy(C), lines(C), link(C,A,B), not lines(A,B).
:- energy(C), lines(C), #count { B : adj(C,B) } < 2.

#program plain.
% A line that returns has two ends at its cell, so one of them is not the western one.
source(C,C,D) :- energy(C), step(C,D,_), D != w.
&next_stops(source, energy, lines).

:- meets(C,C).
