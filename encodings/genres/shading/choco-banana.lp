%! No connected group of white cells is a rectangle. A number tells the size of its group, black or white.
%@ genre Choco Banana
%@ also Cbanana
%@ text Shade some cells so that every connected group of shaded cells is a filled rectangle, and no connected group of
%@ text white cells is. A number tells the size of the group in which it lies, shaded or white. A group may hold any
%@ text number of clues.
%@ source puzz.link
%@ needs square
%@ clue numbers: numbers
%@ answer black: marks

&shading.
&rectangular_groups(black).
&no_rectangular_groups(-black).

colour(C,dark)  :- black(C).
colour(C,light) :- cell(C), not black(C).
&value_parts(colour).
&sized_parts(numbers, group).
