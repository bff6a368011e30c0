%! A number tells how many circles its rectangle holds. Circles that share an edge lie in one rectangle.
%@ genre Family Photo
%@ also familyphoto
%@ text Divide the board into rectangles that hold one number each. The number tells how many circles its rectangle
%@ text holds. Circles in cells that share an edge lie in the same rectangle.
%@ source puzz.link
%@ clue circles: marks
%@ clue numbers: numbers
%@ answer parts: parts
%@ draw circles: grey-circle

&rectangles.
&one_number_each.

&rectangles_around(numbers).
&window_counts(numbers, owns, circles).

:- edge(A,B), circles(A), circles(B), not parts(A,B).
