%! A number on a white cell tells how many black cells lie in the direction of its arrow.
%@ genre Yajisan-Kazusan
%@ also Yajikazu
%@ text Shade some cells, no two of which share an edge, so that the white cells stay connected. A number on a white cell
%@ text tells how many shaded cells lie in the direction of its arrow, up to the edge of the board. A clue may be
%@ text shaded, and then it says nothing.
%@ source puzz.link
%@ needs square
%@ clue arrows: pointers
%@ answer black: marks

&shading.
&no_adjacent(black).
&open_pointers(black).

#program plain.
&connected(-black).
