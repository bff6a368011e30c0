%! Of the cells that lie as many steps from a number as it tells, in its row or column, exactly one is black.
%@ genre Kurochute
%@ also Kuroshuto
%@ text Shade some empty cells, no two of which share an edge, so that the white cells stay connected. Of the cells that
%@ text lie exactly as many steps from a number as it tells, in its row or column, exactly one is shaded.
%@ source puzz.link
%@ needs square
%@ clue numbers: numbers
%@ answer black: marks

&shading.
&empty_numbers(black).
&no_adjacent(black).
&connected(-black).

origin(C,D) :- numbers(C,_), opposite(D,_).
&rays_from(origin).

:- numbers(C,N), #count { B : ray(C,_,N,B), black(B) } != 1.
