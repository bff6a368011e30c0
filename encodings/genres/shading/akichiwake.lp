%! No group of white cells inside a region is larger than the region's number, and one is that large.
%! [But none has to be.{at_most}]
%@ genre Akichiwake
%@ also Akichi
%@ text Shade some cells, no two of which share an edge, so that the white cells stay connected. No straight run of white
%@ text cells crosses two thick lines. Inside a region, the white cells fall into connected groups, and the region's
%@ text number is the size of the largest. [Here it is only a limit, which no group has to reach.{at_most}]
%@ source puzz.link
%@ needs square
%@ clue regions: regions
%@ clue counts: numbers
%@ param at-most: flag = false
%@ answer black: marks
%@ draw counts: region-corner

&reject("the number {C:counts} at {C:cell} is in no region") :- counts(C), not regions(C).

&shading.
&no_adjacent(black).
&short_runs(-black).
&connected(-black).
&dividers.

% A group is followed from its first cell.
told(R,N)   :- counts(C,N), regions(C,R).
limit(C,N)  :- told(R,N), regions(C,R).
grown(S,S)  :- limit(S,_), not black(S).
grown(S,B)  :- grown(S,A), inner(A,B), S < B, not black(B).
full(S,N)   :- limit(S,N), #count { C : grown(S,C) } >= N.
reached(R,N) :- full(S,N), regions(S,R).

:- limit(S,N), #count { C : grown(S,C) } > N.
:- told(R,N), not reached(R,N), not at_most.
