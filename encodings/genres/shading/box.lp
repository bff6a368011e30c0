%! A number beside the board is the sum of the places, counted from 1, of the black cells in its row or column.
%@ genre Box
%@ also Kakurasu
%@ text Shade some cells. The circled numbers give each row and each column a weight. A number left of a row is the total
%@ text weight of the columns in which that row is shaded, and a number above a column is the total weight of the rows in
%@ text which that column is shaded.
%@ source puzz.link
%@ needs square
%@ clue top, left: outside as totals
%@ answer black: marks

&shading.

:- totals(O,N), #sum { I : view(O,I,C), black(C) } != N.

#program picture.
&draw(circled,O,Row) :- gate(C,e,O), at(C,Row,_).
&draw(circled,O,Col) :- gate(C,s,O), at(C,_,Col).
