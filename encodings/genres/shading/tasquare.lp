%! A question mark shares an edge with at least one black cell.
%@ genre Tasquare
%@ also Tasukuea
%@ text Shade some cells without a box so that every connected group of shaded cells is a filled square, and the white
%@ text cells stay connected. A number is the total area of the squares that share an edge with its cell. [A question
%@ text mark shares an edge with at least one square.{numbers=?}]
%@ source puzz.link
%@ needs square
%@ clue numbers: numbers
%@ answer black: marks
%@ draw numbers: squared

&shading.
&square_groups(black).
&connected(-black).

:- numbers(C), not numbers(C,_), not black(B) : adj(C,B).

#program plain.
&bordering_groups(black).
