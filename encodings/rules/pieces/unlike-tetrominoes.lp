%! Parts that are the same tetromino, however turned or mirrored, do not share an edge.
%@ input parts: parts

&tetromino_shapes.
&laid_pieces(shape, parts(parts)).

:- edge(A,B), shaped(A,S), shaped(B,S), not parts(A,B).
