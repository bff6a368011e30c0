%! Divide the board into dominoes: parts of two cells.
%@ answer parts: parts

&cuts.

:- cell(C), #count { A,B : link(C,A,B), parts(A,B) } != 1.

#program redundant.
:- cells(N), N\2 != 0.
