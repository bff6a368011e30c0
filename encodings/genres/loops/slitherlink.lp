%@ genre Slitherlink
%@ also slither, Loop the Loop
%@ source classic
%@ clue numbers: numbers
%@ answer fence: fence

% The loop passes every corner of a 3.
anchor(P) :- numbers(C,3), vertex(C,se,P).

&fences.
&one_line(track, anchor).
&fence_counts.

%@ rule fence-counts
%! A number tells how many sides of its cell the fence runs along.
%@ needs square
%@ clue numbers: numbers
%@ input fence: fence

:- numbers(C,N), not N { fence(P,Q) : side(C,_,P,Q) } N.
