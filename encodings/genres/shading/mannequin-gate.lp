%! A region's number tells how many cells lie between its two black cells, on a shortest way that crosses no border. This
%! count differs between regions that share a border.
%@ genre Mannequin Gate
%@ also mannequin
%@ text Shade two cells in each region, so that the white cells stay connected. Count the cells between the two on a
%@ text shortest way that crosses no thick line; a number in the region tells this count. Regions that border on each
%@ text other have different counts, whether they are printed or not.
%@ source puzz.link
%@ clue regions: regions
%@ clue counts: numbers
%@ answer black: marks
%@ draw counts: region-corner

&shading.
&per_region(black, count(2)).
&connected(-black).
&dividers.
&region_sizes.
&region_numbers.
&neighbouring_regions.

% near(C,K): the first black cell of its region is at most K steps from C.
past(B)     :- regions(A,R), regions(B,R), A < B, black(A).
steps(C,K)  :- regions(C,R), size(R,N), K = 1..N-1.
near(C,0)   :- regions(C), black(C), not past(C).
near(C,K+1) :- near(C,K), steps(C,K+1).
near(B,K+1) :- near(A,K), inner(A,B), steps(B,K+1).

between(R,K) :- regions(C,R), black(C), near(C,K+1), not near(C,K), K >= 0.

:- region(R), not between(R,_).
:- told(R,N), not between(R,N).
:- beside(R,Q), R < Q, between(R,K), between(Q,K).
