%! A number is not shaded, and tells how many cells of its square are. Of two cells on either side of a border, exactly one
%! is shaded, unless one has a number.
%@ genre Patchwork
%@ text Divide the board into squares, and shade some cells that are not grey. A number tells how many cells of its
%@ text square are shaded; a square may hold any number of numbers. Wherever a border runs between two cells that are not
%@ text grey, exactly one of the two is shaded.
%@ source puzz.link
%@ key marks black=O:shaded
%@ clue numbers: numbers
%@ answer black: marks
%@ answer parts: parts
%@ draw numbers: ?=blank-patch patch
%@ draw black: black-square
%@ glyph patch: tint grey; value
%@ glyph blank-patch: tint grey; silent; chars "▒"

&squares.
&shading.

:- numbers(C), black(C).

&rectangles_around(numbers).
&window_counts(numbers, owns, black).

seam(A,B) :- edge(A,B), not parts(A,B), not numbers(A), not numbers(B).
:- seam(A,B), black(A), black(B).
:- seam(A,B), not black(A), not black(B).
