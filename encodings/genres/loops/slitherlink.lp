%@ genre Slitherlink
%@ also slither, Loop the Loop
%@ text Draw one loop along the sides of the cells. It neither touches nor crosses itself. A number tells how many sides
%@ text of its cell the loop runs along.
%@ source classic
%@ clue numbers: numbers
%@ answer fence: fence

&fences.
&one_line(track, sure(start)).
&fence_counts.

%@ rule fence-counts
%! A number tells how many sides of its cell the fence runs along.
%@ needs square
%@ clue numbers: numbers
%@ input fence: fence

#program plain.
:- numbers(C,N), not N { fence(P,Q) : side(C,_,P,Q) } N.
