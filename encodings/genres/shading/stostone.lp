%! Falling straight down without changing shape, the black blocks would fill exactly the lower half of the board.
%@ genre Stostone
%@ text Shade one connected stone in each region; a number tells its size. Stones never share an edge across a thick
%@ text line. If all stones fell straight down, keeping their shapes, they would fill exactly the lower half of the board.
%@ source puzz.link
%@ needs square
%@ answer black: marks

&reject("the board needs an even number of rows, but has {N}") :- rows(N), N\2 = 1.
&reject("stones cannot fall past the block at {C:cell}") :- area(C), not cell(C).

&shading.
&in_every_region(black).
&connected_in_regions(black).
&apart_across_borders(black).
&region_counts(black).

% pile(C,K): at least K cells are black from C down. The Kth from the bottom lands in the Kth row from the bottom.
half(N/2)   :- rows(N).
pile(C,1)   :- black(C).
pile(A,K)   :- pile(B,K), step(B,n,A).
pile(A,K+1) :- pile(B,K), step(B,n,A), black(A), half(H), K <= H.

:- at(C,1,_), half(H), not pile(C,H).
:- pile(C,H+1), half(H).
:- step(A,(e;w),B), black(A), black(B), pile(A,K), not pile(B,K).
