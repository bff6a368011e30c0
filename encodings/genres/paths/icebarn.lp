%@ genre Icebarn
%@ text Draw one path from IN to OUT through the centres of neighbouring cells, without branches. On the tinted cells,
%@ text which are ice, it goes straight and may cross itself. It crosses itself nowhere else. It visits each connected
%@ text area of ice, and passes every arrow the way that it points.
%@ source puzz.link
%! The path passes every arrow the way that it points.
%@ needs square
%@ clue arrows: edge directions
%@ answer lines: lines rim
%@ draw arrows: passage

&reject("the arrow beside {A:cell} points along its edge") :- arrows(A,B,D), not step(A,D,B), not step(B,D,A).

&ice_path.
&every_rink.

:- arrows(A,B,D), step(A,D,B), not leaves(A,D).
:- arrows(A,B,D), step(B,D,A), not leaves(B,D).
