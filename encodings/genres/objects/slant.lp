%! Draw one of the two diagonals in every cell.
%@ genre Slant
%@ also gokigen, Gokigen Naname
%@ text Draw one of the two diagonals in every cell. A number tells how many diagonals end at its point.
%@ text The diagonals never close into a loop.
%@ source classic
%@ needs square

&slanting.
&diagonal_counts.
&no_diagonal_loop.

%@ rule no-diagonal-loop
%! The diagonals form no loop.
%@ needs square
%@ answer diagonals: symbols up down

% A loop would shut in a vertex. Each can get out, by crossing cells from corner to corner without meeting a diagonal.
spot(1000*Y+X) :- box(T,L,B,R), Y = T-1..B, X = L-1..R.
inner(P)       :- spot(P), spot(P-1001), spot(P+1001).
way(P,P+1001,P+1001,up; P,P-1001,P,up; P,P+999,P+1000,down; P,P-999,P+1,down) :- inner(P).

free(P) :- spot(P), not inner(P).
free(P) :- way(P,Q,C,Barrier), free(Q), not diagonals(C,Barrier).

:- inner(P), not free(P).
