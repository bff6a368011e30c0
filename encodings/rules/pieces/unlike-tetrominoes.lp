%! Parts that are the same tetromino, however turned or mirrored, do not share an edge.
%@ input parts: parts

&laid_tetrominoes(parts).

:- edge(A,B), shaped(A,S), shaped(B,S), not parts(A,B).
