%@ genre Hitori
%@ text Shade cells so that no number is left twice among the white cells of a row or column. Black cells share no edge,
%@ text and all white cells are connected through their edges.
%@ source classic
%@ answer black: marks

&shading.
&no_repeats(-black).
&no_adjacent(black).

#program plain.
&connected(-black).

%@ rule no-repeats
%! No number stands twice on the {member} cells of a row or column.
%@ input member: cells = -black
%@ clue numbers: numbers

holds(L,N,C) :- numbers(C,N), line(L,C).

:- holds(L,N,A), holds(L,N,B), A < B, member(A), member(B).
