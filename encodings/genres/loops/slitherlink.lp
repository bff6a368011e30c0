%@ genre Slitherlink
%@ also slither, Loop the Loop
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
