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

&cuts.
&whole_walls(owns).

joins(A,B; B,A) :- parts(A,B).
owns(S,S)       :- seeds(S).
owns(S,B)       :- owns(S,A), joins(A,B), not seeds(B).
:- cell(C), #count { S : owns(S,C) } != 1.
:- owns(S,A), joins(A,B), not owns(S,B).

#show owns/2.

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
