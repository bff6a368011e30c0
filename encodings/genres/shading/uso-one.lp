%! A number tells how many of the cells that share an edge with its cell are black, but exactly one number in each
%! region is wrong.
%@ genre Uso-one
%@ text Shade some empty cells, no two of which share an edge, so that the white cells stay connected. A number tells
%@ text how many of the cells that share an edge with its cell are shaded, but exactly one number in each region is
%@ text wrong. [A question mark is never the wrong one.{numbers=?}]
%@ source puzz.link
%@ reading A `?` keeps its cell white, and is never the wrong number of its region.
%@ needs square
%@ clue regions: regions
%@ clue numbers: numbers 0..4
%@ answer black: marks

&shading.
&empty_numbers(black).
&no_adjacent(black).
&connected(-black).

wrong(C) :- numbers(C,N), #count { B : adj(C,B), black(B) } != N.
:- regions(_,R), #count { C : regions(C,R), wrong(C) } != 1.
