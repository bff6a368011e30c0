%! A number tells how many black cells lie in unbroken runs that start beside it, in its row and its column.
%@ genre Canal View
%@ also Canal
%@ text Shade one connected area of empty cells, with no whole 2×2 square. A number tells how many shaded cells it sees
%@ text along its row and column: in each direction, the view ends at the first white cell.
%@ source puzz.link
%@ needs square
%@ clue numbers: numbers
%@ answer black: marks

&shading.
&empty_numbers(black).
&connected(black).
&no_2x2(black).

origin(C,D) :- numbers(C,_), opposite(D,_).
&beams(origin, -black).

:- numbers(C,N), #count { B : sees(C,_,B) } != N.
