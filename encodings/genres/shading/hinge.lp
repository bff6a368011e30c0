%! Exactly one straight, unbroken piece of border cuts each group of black cells, and the group is symmetric about it.
%@ genre Hinge
%@ text Shade some cells. Each connected group of shaded cells is cut by thick lines exactly once, along one straight and
%@ text unbroken piece, and its two halves are mirror images in that piece. A number tells how many cells of its region
%@ text are shaded.
%@ source puzz.link
%@ needs square
%@ answer black: marks

&shading.
&region_counts(black).
&dividers.

% A hinge is named by its first edge. Its axis runs after a row or a column.
cut(A,B)           :- thick(A,B), black(A), black(B).
hinge(A,col(K))    :- cut(A,A+1), not cut(A-1000,A-999), at(A,_,K).
hinge(A,row(R))    :- cut(A,A+1000), not cut(A-1,A+999), at(A,R,_).
image(col(K),A,B)  :- at(A,R,J), cols(N), K = 1..N-1, at(B,R,2*K+1-J).
image(row(R),A,B)  :- at(A,Q,K), rows(N), R = 1..N-1, at(B,2*R+1-Q,K).

swings(X,A) :- hinge(A,X).
swings(X,B) :- swings(X,A), adj(A,B), black(B), image(X,B,_).
hinged(C)   :- swings(_,C).

:- black(C), not hinged(C).
:- swings(X,A), adj(A,B), black(B), not image(X,B,_).
:- swings(X,A), image(X,A,B), not black(B).
:- swings(X,A), image(X,A,B), inner(A,B).
:- cell(C), #count { X : swings(X,C) } > 1.

% Two hinges on one axis would be joined on one side of it, without a cut.
lead(A)     :- hinge(A,_).
move(A,B)   :- inner(A,B), black(B).
&spread(lead, move).
:- reaches(A,B), A < B, lead(B).
