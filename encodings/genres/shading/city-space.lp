%! Each black cell shares an edge with another.
%@ genre City Space
%@ text Shade some straight bars of empty cells, one cell wide and at least two long, that share no edge with each other.
%@ text The white cells are connected and form no ring, not even a 2×2 square. A number tells how many white cells it
%@ text sees along its row and column, itself included.
%@ source puzz.link
%@ needs square
%@ clue numbers: numbers
%@ answer black: marks

&shading.
&empty_numbers(black).
&straight_groups(black).
&connected(-black).
&no_rings(-black).
&sight_counts(black).

:- black(C), not black(B) : adj(C,B).
