%! The black cells of each region form exactly two blocks, of one size. A number tells that size.
%@ genre Nuritwin
%@ text Shade some cells so that they are connected, and no 2×2 square is all shaded. A block is a group of shaded cells
%@ text that are connected without crossing a thick line. Every region has exactly two blocks, and they have the same
%@ text number of cells. A number in the region tells how many each has.
%@ source puzz.link
%@ clue regions: regions
%@ clue counts: numbers
%@ answer black: marks
%@ needs square
%@ draw counts: region-corner

&shading.
&connected(black).
&no_2x2(black).
&region_numbers.
&two_groups_per_region(black).

:- regions(_,R), #sum { 1,C : regions(C,R), one(C); -1,C : regions(C,R), other(C) } != 0.
:- told(R,N), #count { C : regions(C,R), black(C) } != 2*N.
