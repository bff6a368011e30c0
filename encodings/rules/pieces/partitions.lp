% Dividing the whole board into parts of any shape. Unlike `cuts`, these never leave a wall that ends inside a part.

%@ rule partition
%! Divide the board into parts. It exports what `part-census` does.
%@ helper
%@ example &partition.
%@ answer parts: parts

&cuts.
&part_census.
&whole_walls(holds).

#show head/1.  #show holds/2.  #show size/2.

%@ rule partition-up-to
%! Divide the board into parts of at most {most} cell(s). It exports what `part-census` does.
%@ helper
%@ example &partition_up_to(most(4)).
%@ answer parts: parts
%@ param most: number 1..

&cuts.
&parts_up_to.
&whole_walls(holds).

#show head/1.  #show holds/2.  #show size/2.

%@ rule partition-around
%! Divide the board into parts that hold one {seeds} cell each. It exports owns(S,C): C lies in the part of S.
%@ helper
%@ example &partition_around(numbers).  &window_counts(numbers, owns, cell).
%@ input seeds: cells = numbers
%@ answer parts: parts

#show owns/2.

claims(S,S) :- seeds(S).
claims(S,C) :- seeds(S), cell(C), not seeds(C).
&claimed_parts(claims).

%@ rule claimed-parts
%! Divide the board into parts, each of which has one owner. The owner S lies in it, and claims(S,C) for all its cells.
%! It exports owns(S,C). The fewer the claims, the smaller the grounding.
%@ helper
%@ example claims(S,C) :- regions(S,R), regions(C,R), S <= C.  &claimed_parts(claims).
%@ input claims: relation 2
%@ answer parts: parts
%@ ensures parts: full

#show owns/2.

{ owns(S,S) } :- claims(S,S).
:- cell(C), #count { S : owns(S,C) } != 1.

#program plain.
&cuts.
&whole_walls(owns).

joins(A,B; B,A) :- parts(A,B).
owns(S,B)       :- owns(S,A), joins(A,B), claims(S,B).
:- owns(S,A), joins(A,B), not owns(S,B).

%@ rule whole-walls
%! No wall runs between two cells that holds(Part,C) puts in the same part.
%@ helper
%@ example &cuts.  &sized_parts(numbers).  &whole_walls(owns).
%@ input holds: relation 2
%@ input parts: parts

:- holds(P,A), edge(A,B), holds(P,B), not parts(A,B).

%@ rule no-loose-walls
%! No wall ends alone at an inner corner. That is quick, but does not stop a ring of cells from having a wall across it.
%@ helper
%@ needs square
%@ input parts: parts

:- square(A,B,C,D), not parts(A,B), parts(A,C), parts(B,D), parts(C,D).
:- square(A,B,C,D), parts(A,B), not parts(A,C), parts(B,D), parts(C,D).
:- square(A,B,C,D), parts(A,B), parts(A,C), not parts(B,D), parts(C,D).
:- square(A,B,C,D), parts(A,B), parts(A,C), parts(B,D), not parts(C,D).
