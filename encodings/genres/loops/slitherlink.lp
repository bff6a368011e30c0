%@ genre Slitherlink
%@ also slither, Loop the Loop
%@ source classic
%@ clue numbers: numbers
%@ answer fence: fence

&fences.
&fence_counts.

#program plain.
used(P) :- fence(P,_).

&one_line(track, used).

%@ rule fence-counts
%! A number tells how many sides of its cell the fence runs along.
%@ clue numbers: numbers
%@ input fence: fence

:- numbers(C,N), not N { fence(C-1001,C-1000); fence(C-1000,C); fence(C-1,C); fence(C-1001,C-1) } N.
