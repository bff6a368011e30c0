%! The circles stand on exactly those white cells that share an edge with just one other white cell.
%@ genre Nurimisaki
%@ text Shade some cells so that the white cells are connected, and no 2×2 square is all shaded or all white. A cape is a
%@ text white cell that shares an edge with exactly one other. Every cape has a circle, and every circle is a cape. A
%@ text number tells how many white cells lie in a straight line from its cape, the cape included.
%@ source puzz.link
%@ needs square
%@ clue numbers: numbers
%@ answer black: marks
%@ draw numbers: circled

&shading.
&no_2x2(black).
&no_2x2(-black).
&connected(-black).
&sight_counts(black).

:- numbers(C), black(C).
:- numbers(C), black(B) : adj(C,B).
:- numbers(C), adj(C,A), adj(C,B), A < B, not black(A), not black(B).

white(C) :- cell(C), not black(C).
plain(C) :- cell(C), not numbers(C).
:- plain(C), white(C), white(C+1),    not white(C-1), not white(C+1000), not white(C-1000).
:- plain(C), white(C), white(C-1),    not white(C+1), not white(C+1000), not white(C-1000).
:- plain(C), white(C), white(C+1000), not white(C-1), not white(C+1),    not white(C-1000).
:- plain(C), white(C), white(C-1000), not white(C-1), not white(C+1),    not white(C+1000).
