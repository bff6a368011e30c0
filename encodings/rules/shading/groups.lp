%! The connected groups of {member} cells, each led by its first cell in reading order.
%@ helper
%@ input member: cells = black
%@ input radius: relation 1

% Groups are followed for `radius` rows and columns. One that goes further shows more than `radius` cells to its leader.
joined(A,A) :- member(A), not member(B) : edge(B,A).
joined(A,C) :- joined(A,B), adj(B,C), A < C, radius(N), C/1000-A/1000 <= N, |C\1000-A\1000| <= N, member(C).

follower(C) :- joined(A,C), A < C.
leader(A)   :- joined(A,A), not follower(A).

#show leader/1.  #show joined/2.
