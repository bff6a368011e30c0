%! Place a circle, a triangle or a square in every cell.
%@ genre Tontonbeya
%@ text Put a circle, a triangle or a square into every cell. In each outlined region, the equal shapes form one
%@ text connected cluster, and all of the region's clusters have the same number of cells. Each cluster shares a side
%@ text with exactly one other cluster of its shape.
%@ source classic
%@ needs square
%@ clue regions: regions
%@ answer shapes: symbols circle triangle square

&placing_shapes.
:- cell(C), not shapes(C).

&reject("the cell {C:cell} is in no region") :- cell(C), not regions(C).

&whole_clusters.
&equal_clusters.
&paired_clusters.

%@ rule whole-clusters
%! The equal shapes of a region are connected inside it.
%@ clue regions: regions
%@ answer shapes: symbols circle triangle square

holds(R,Shape,C) :- regions(C,R), shapes(C,Shape).
later(B)         :- holds(R,Shape,A), holds(R,Shape,B), A < B.

reached(C) :- holds(_,_,C), not later(C).
reached(B) :- reached(A), adj(A,B), holds(R,Shape,A), holds(R,Shape,B).
:- holds(_,_,C), not reached(C).

%@ rule equal-clusters
%! The shapes that occur in a region do so equally often.
%@ clue regions: regions
%@ answer shapes: symbols circle triangle square

holds(R,Shape,C) :- regions(C,R), shapes(C,Shape).

:- holds(R,S,_), holds(R,T,_), S < T, #sum { 1,C : holds(R,S,C); -1,C : holds(R,T,C) } != 0.

%@ rule paired-clusters
%! The equal shapes of a region share an edge with that shape in exactly one other region.
%@ clue regions: regions
%@ answer shapes: symbols circle triangle square

holds(R,Shape,C) :- regions(C,R), shapes(C,Shape).
meet(R,Shape,Q)  :- adj(A,B), holds(R,Shape,A), holds(Q,Shape,B), R != Q.

:- holds(R,Shape,_), #count { Q : meet(R,Shape,Q) } != 1.
