% Marks in single cells.

%@ rule odd-even
%! A grey circle holds an odd digit, and a grey square an even one.
%@ input digit: digits = digits
%@ clue odd: marks
%@ clue even: marks
%@ glyph odd-circle: circle .38 fill grey pen none; value; chars "◍"
%@ draw odd: odd-circle
%@ draw even: grey-square

:- odd(C), #count { V : digit(C,V), V\2 != 0 } = 0.
:- even(C), #count { V : digit(C,V), V\2 = 0 } = 0.

%@ rule candidates
%! A cell with small digits holds one of them.
%@ input digit: digits = digits
%@ clue candidates: clusters told 1..
%@ glyph pencil-marks: value at 0,.36 size .26 room .92; chars "{}_"
%@ draw candidates: none

:- candidates(C), not digit(C).
:- candidates(C), digit(C,V), not candidates(C,_,V).

#program picture.
spelt(C,1,V)         :- candidates(C,1,V).
spelt(C,I,(T," ",V)) :- spelt(C,I-1,T), candidates(C,I,V).
&draw(pencil_marks,C,T) :- candidates(C,N), spelt(C,N,T).

%@ rule extremes
%! A cell with arrowheads that point outward holds a greater digit than each neighbour, and one with arrowheads that
%! point inward a smaller digit. Neighbours that are empty, or marked alike, do not count.
%@ input digit: digits = digits
%@ clue maxima: marks
%@ clue minima: marks
%@ glyph outward: line -.1,-.35 0,-.43 .1,-.35 width .035
%@ glyph inward: line -.1,-.43 0,-.35 .1,-.43 width .035
%@ glyph maximum: tint light; outward; outward turn 90; outward turn 180; outward turn 270; value; chars "◇"
%@ glyph minimum: tint light; inward; inward turn 90; inward turn 180; inward turn 270; value; chars "×"
%@ draw maxima: maximum
%@ draw minima: minimum

rise(B,C,1) :- maxima(C), adj(C,B), digit(B), not maxima(B).
rise(C,B,1) :- minima(C), adj(C,B), digit(B), not minima(B).

&rising_digits(rise, digit).
:- maxima(C), not digit(C).
:- minima(C), not digit(C).

%@ rule row-indexers
%! A green cell holds a digit, which tells the row in which its column has the number of the cell's own row.
%@ input digit: digits = digits
%@ clue row-indexers: marks
%@ needs square
%@ glyph row-indexer: tint green; text "row" at 0,.38 size .17; chars "↕"
%@ draw row-indexers: row-indexer

place(Col,Row,C) :- at(C,Row,Col).

&indexing(row_indexers, place, digit).

%@ rule column-indexers
%! A red cell holds a digit, which tells the column in which its row has the number of the cell's own column.
%@ input digit: digits = digits
%@ clue column-indexers: marks
%@ needs square
%@ glyph column-indexer: tint red; text "col" at 0,.38 size .17; chars "↔"
%@ draw column-indexers: column-indexer

place(Row,Col,C) :- at(C,Row,Col).

&indexing(column_indexers, place, digit).

%@ rule indexing
%! Each {marked} cell holds a digit. If it has the place(Group,I,C) and holds V, the Vth cell of the group holds I.
%@ helper
%@ example &indexing(circles, view, digits).
%@ input marked: cells
%@ input place: relation 3
%@ input digit: digits = digits

:- marked(C), not digit(C).
:- marked(C), place(G,I,C), digit(C,V), #count { B : place(G,V,B), digit(B,I) } = 0.
