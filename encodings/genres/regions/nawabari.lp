%@ genre Nawabari
%@ also Territory
%@ text Divide the[ white{blocks}] cells into rectangles that hold one number each. The number tells how many sides of
%@ text its cell are on the outline of its rectangle, those at the edge of the board included.
%@ source puzz.link
%@ clue numbers: numbers 0..4

&blocks.
&rectangles.
&one_number_each.
&border_counts.
