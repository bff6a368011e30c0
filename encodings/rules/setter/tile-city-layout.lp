%! Tiles of up to four cells, laid so that a Tile City fits them. Few random ones do.
%@ helper
%@ needs square
%@ clue regions: regions

#program setter.
&small_shapes.
tile((N,S),Y,X) :- shape((N,S),Y,X), N <= 4.
&placements(tile, cell).

{ laid(P) } :- placement(P,_).
regions(C,A) :- laid((F,A)), covers((F,A),C).
:- cell(C), #count { P : covers(P,C), laid(P) } != 1.

% A cell belongs to a white group whose largest tile has M cells, or with M = 0 it is black.
1 { grade(C,0..4) } 1 :- cell(C).
white(C)    :- cell(C), not grade(C,0).
sized(C,N)  :- laid(P), placement(P,(N,_)), covers(P,C).
joined(A,B) :- laid(P), covers(P,A), adj(A,B), covers(P,B).

:- square(A,B,C,D), grade(A,0), grade(B,0), grade(C,0), grade(D,0).
:- joined(A,B), white(A), not white(B).
:- adj(A,B), grade(A,M), M > 0, white(B), not grade(B,M).
:- sized(C,N), grade(C,1..N-1).

% Each group grows from its single cell, and keeps near it.
radius(C,4) :- cell(C).
&within(radius).
group(C,C) :- sized(C,1), white(C).
group(G,B) :- group(G,A), adj(A,B), white(B), near(G,B).

:- group(G,A), adj(A,B), white(B), not near(G,B).
:- white(C), not group(_,C).
:- group(G,G), grade(G,M), N = 1..M, #count { C : group(G,C), sized(C,N) } != N.
