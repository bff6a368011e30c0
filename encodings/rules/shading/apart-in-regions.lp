%! A region border runs between any two {member} cells that share an edge.
%@ input member: cells = black
%@ clue regions: regions

&borders.

:- edge(A,B), member(A), member(B), not border(A,B).
