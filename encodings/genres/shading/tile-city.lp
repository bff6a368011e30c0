%@ genre Tile City
%@ also tilecity
%@ text Thick lines divide the board into tiles. Shade some whole tiles, so that no 2×2 square is all shaded. Each connected
%@ text group of white cells consists of one tile of each size, from 1 cell up to its largest. A number lies in such a
%@ text group, and tells the size of its largest tile.
%@ source puzz.link
%@ needs square
%@ answer black: marks

&shading.
&whole_regions(black).
&no_2x2(black).
&empty_numbers(black).
&graded_tiles(-black).

%@ rule graded-tiles
%! Each group of {member} cells has one region of each size from 1 up to its largest, which a number in it tells.
%@ input member: cells = -black
%@ clue regions: regions
%@ clue numbers: numbers 1..

&region_sizes.

% The group of C has a cell in a region of N cells.
sized(C,N) :- regions(C,R), size(R,N), member(C).
has(C,N)   :- sized(C,N).
has(B,N)   :- has(A,N), adj(A,B), member(B).

:- member(C), not regions(C).
:- has(C,N), N > 1, not has(C,N-1).
:- numbers(C,N), member(C), not has(C,N).
:- numbers(C,N), has(C,N+1).

% Every group has a region of one cell, by which it is named.
group(C,C) :- sized(C,1).
group(G,B) :- group(G,A), adj(A,B), member(B).
piece(R,N) :- regions(C,R), sized(C,N).
holds(G,R) :- group(G,C), regions(C,R).

:- sized(G,1), has(G,N), #count { R : holds(G,R), piece(R,N) } > 1.
