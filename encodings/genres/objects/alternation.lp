%! Place a circle, a triangle or a square in some cells. A question mark stands for one of them.
%@ genre Alternation
%@ also alter
%@ text Put one circle, one triangle and one square into each outlined region. Each row and each column shows exactly
%@ text two kinds of shape, and along it the two take turns. [A question mark stands for any shape.{unknown}]
%@ source classic
%@ needs square

&placing_shapes.
&shapes_per_region.
&alternating_shapes.

%@ rule alternating-shapes
%! Each row and each column has exactly two kinds of shape, which take turns.
%@ needs square
%@ answer shapes: symbols circle triangle square

has(L,Shape) :- line(L,C), shapes(C,Shape).
:- line(L), #count { Shape : has(L,Shape) } != 2.

% The last shape before B, coming in direction D.
before(B,D,Shape) :- shapes(A,Shape), D = (e;s), ahead(A,D,B).
before(B,D,Shape) :- before(A,D,Shape), not shapes(A), ahead(A,D,B).
:- before(C,_,Shape), shapes(C,Shape).
