%! The connected groups of {member} cells, each led by its first cell in reading order.
%@ helper
%@ input member: cells = black
%@ input radius: relation 1

% Going down a row takes a step of its own, unless that step can go sideways too, as on hexagons.
descent(Cost) :- Cost = #min { 1; 0 : edge(A,B), B-A != 1, B-A != 1000 }.

% Groups are followed for `radius` steps. One that goes further shows more than `radius` cells to its leader.
joined(A,A) :- member(A), not member(B) : edge(B,A).
joined(A,C) :- joined(A,B), adj(B,C), A < C, member(C), radius(N), descent(Cost),
               Rows = C/1000-A/1000, Rows <= N, Cost*Rows + |C\1000-A\1000| <= N.

follower(C) :- joined(A,C), A < C.
leader(A)   :- joined(A,A), not follower(A).

#show leader/1.  #show joined/2.
