%! No two {member} cells share an edge.
%@ input member: cells = black

:- edge(A,B), member(A), member(B).
