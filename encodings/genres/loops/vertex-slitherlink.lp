%@ genre Vertex Slitherlink
%@ also vslither
%@ text Draw one loop along the sides of the cells. It neither touches nor crosses itself. A number tells how many
%@ text corners of its cell the loop passes.
%@ source puzz.link
%! A number tells how many corners of its cell the loop passes.
%@ needs square
%@ clue numbers: numbers 0..4
%@ answer fence: fence
%@ draw board: dots

&fences.
&one_line(track).

:- numbers(C,N), #count { P : vertex(C,_,P), fence(P) } != N.
