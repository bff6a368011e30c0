%! Each black block touches another at a corner. No two blocks that hang together through corners have the same shape,
%! even if one is turned or mirrored.
%@ genre Chained Block
%@ also Chainedb
%@ text Shade some blocks, connected groups of cells, so that each clue lies in one and each holds exactly one clue. A
%@ text number tells the size of its block. Blocks that hang together through corners form a chain. Each chain has at
%@ text least two blocks, and no two of them have the same shape, even if one is turned or mirrored.
%@ source puzz.link
%@ needs square
%@ clue numbers: numbers
%@ answer black: marks
%@ draw numbers: shade

&shading.
&islands(black).

#program plain.
meet(F,G) :- slant(A,_,B), island(F,A), island(G,B), F != G.
:- numbers(F), not meet(F,_).

&spread(numbers, meet).
unequal(F,G) :- numbers(F,M), numbers(G,N), M != N.
pair(F,G)    :- numbers(F), numbers(G), F < G, not unequal(F,G).
&congruence(island, pair).
:- congruent(F,G), reaches(F,G).
