% Regions, their borders, and counts in them.

%@ rule per-region
%! Each region has exactly {count} {member} cell(s).
%@ input member: cells = black
%@ clue regions: regions
%@ param count: number

region(R) :- regions(_,R).

:- region(R), count(N), #count { C : regions(C,R), member(C) } != N.

%@ rule region-counts
%! A number in a region tells how many {member} cells the region has.
%@ input member: cells = black
%@ clue regions: regions
%@ clue counts: numbers
%@ draw counts: region-corner

&region_numbers.

#program plain.
:- told(R,N), #count { C : regions(C,R), member(C) } != N.

%@ rule region-numbers
%! It exports told(R,N): the region R has the number N.
%@ helper
%@ example &region_numbers.  :- told(R,0), regions(C,R), black(C).
%@ clue regions: regions
%@ clue counts: numbers

told(R,N) :- counts(C,N), regions(C,R).

&reject("the number {C:counts} at {C:cell} is in no region") :- counts(C), not regions(C).
&reject("the region at {R:cell} has two numbers, {M} and {N}") :- told(R,M), told(R,N), M < N.

#show told/2.

%@ rule short-runs
%! No straight run of {member} cells crosses more than one region border.
%@ input member: cells = -black
%@ clue regions: regions
%@ clue walls: points edge
%@ needs square

&dividers.

#program plain.
% The run that reaches C in steps of D has crossed a border.
crossed(B,B-A) :- thick(A,B), member(A), member(B).
crossed(C+D,D) :- crossed(C,D), member(C+D).

:- crossed(A,D), thick(A,A+D), member(A+D).

%@ rule region-sizes
%! It exports region(R), and size(R,N) for the number of its cells.
%@ helper
%@ example &region_sizes.  :- size(R,N), regions(C,R), digits(C,V), V > N.
%@ clue regions: regions

region(R) :- regions(_,R).
size(R,N) :- region(R), N = #count { C : regions(C,R), cell(C) }.

#show region/1.  #show size/2.

%@ rule borders
%! It exports border(A,B) for the edges between different regions. A cell in no region differs from every cell in one.
%@ helper
%@ example &borders.  :- border(A,B), black(A), black(B).
%@ clue regions: regions

border(A,B) :- edge(A,B), regions(A,R), not regions(B,R).
border(A,B) :- edge(A,B), not regions(A), regions(B).

#show border/2.

%@ rule neighbouring-regions
%! It exports beside(R,Q), both ways, for different regions that share an edge.
%@ helper
%@ example &neighbouring_regions.  filled(R) :- regions(C,R), black(C).  :- beside(R,Q), filled(R), filled(Q).
%@ clue regions: regions

beside(R,Q) :- adj(A,B), regions(A,R), regions(B,Q), R != Q.

#show beside/2.

%@ rule meeting-regions
%! The pairs of regions whose {member} cells share an edge.
%@ helper
%@ input member: cells = black
%@ clue regions: regions

meet(R,Q) :- adj(A,B), regions(A,R), regions(B,Q), R < Q, member(A), member(B).

#show meet/2.

%@ rule first-region
%! It exports start(C) for the cells of the first region.
%@ helper
%@ example &first_region.  &one_line(anchors(start)).
%@ clue regions: regions

least(R) :- R = #min { Q : regions(_,Q) }.
start(C) :- least(R), regions(C,R).

#show start/1.
