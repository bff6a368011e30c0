%! The pairs of regions whose {member} cells share an edge.
%@ helper
%@ input member: cells = black
%@ clue regions: regions

meet(R,Q) :- adj(A,B), regions(A,R), regions(B,Q), R < Q, member(A), member(B).

#show meet/2.
