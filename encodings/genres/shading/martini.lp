%! A number lies on a white cell, and tells how many white circles its connected group of white cells has.
%@ genre Martini
%@ text Shade at most one connected block of cells in each region. Shaded cells never share an edge across a thick line,
%@ text and all blocks hang together through their corners. Black circles are shaded, and white circles are not. A
%@ text number in a white circle tells how many white circles its connected area of white cells has, its own included;
%@ text such an area runs across thick lines.
%@ source puzz.link
%@ clue circles: symbols w b
%@ clue numbers: numbers 1..
%@ answer black: marks
%@ draw numbers: circled

&shading.
&connected_in_regions(black).
&apart_across_borders(black).
&corner_connected(black).
&circle_colours(black).

olive(C)  :- circles(C,w).
olive(C)  :- numbers(C).
move(A,B) :- adj(A,B), not black(B).
&spread(numbers, move).

:- numbers(C), black(C).
:- numbers(C,N), #count { B : reaches(C,B), olive(B) } != N.
