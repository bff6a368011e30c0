%! Divide the board into tetrominoes: parts of four cells.
%@ answer parts: parts

&cuts.
&laid_tetrominoes.

:- cell(C), not shaped(C,_).

#program redundant.
:- cells(N), N\4 != 0.
