%! Divide the board into tetrominoes: parts of four cells.
%@ answer parts: parts

&cuts.
&tetromino_shapes.
&laid_pieces(shape).

:- cell(C), not shaped(C,_).

#program redundant.
:- cells(N), N\4 != 0.
