%! The black cells and the circles together form one connected area.
%@ genre Inaba's Island
%@ also Island
%@ text Shade some cells without a circle. A number is the total size of the connected groups of shaded cells that share
%@ text an edge with its cell. The shaded cells and the cells with a circle together form one connected area.
%@ source puzz.link
%@ clue numbers: numbers
%@ answer black: marks
%@ draw numbers: circled

&shading.
&bordering_groups(black).

land(C) :- black(C).
land(C) :- numbers(C).
&connected_by(land, edge).
