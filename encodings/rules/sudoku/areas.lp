% Sets of cells: cages, extra regions, clones, diagonals, and the four cells at a corner.

%@ rule killer-cages
%! No digit occurs twice in a dashed cage, and the number in its corner is the sum of its digits.
%@ input digit: digits = digits
%@ clue cages: set numbers
%@ glyph bare-cage: outline inset .1 width .03 dashed; silent
%@ draw cages: cage ?=bare-cage

caged(S,C) :- cages(S,in,C).

&distinct_digits(caged, digit).
:- cages(S,N), #sum { V : holds(S,V) } != N.

%@ rule extra-regions
%! No digit occurs twice in a shaded area.
%@ input digit: digits = digits
%@ clue extra-regions: set marks
%@ glyph shaded-area: tint light; outline inset .06 width .02 pen grey
%@ draw extra-regions: shaded-area

shaded(S,C) :- extra_regions(S,in,C).

&distinct_digits(shaded, digit).

%@ rule clones
%! Shaded shapes with the same letter are full of digits, and have the same digits in the same places.
%@ reading Shapes are matched cell by cell, in the order in which their cells are listed.
%@ input digit: digits = digits
%@ clue clones: path labels
%@ glyph clone: tint light; value each at .42,-.33 size .24 align right room .4; chars "{}`" each
%@ draw clones: clone

twins(P,Q) :- clones(P,Label), clones(Q,Label), P != Q.
pair(A,B)  :- twins(P,Q), P < Q, clones(P,I,A), clones(Q,I,B).

&reject("the clone at {C:cell} has no partner") :- clones(P,1,C), not twins(P,_).
&reject("the clone at {C:cell} is larger than its partner") :- twins(P,Q), clones(P,I,C), not clones(Q,I,_).

&equal_digits(pair, digit).

%@ rule quadruples
%! The digits in a circle on a corner all stand in the four cells around it, as often as the circle has them.
%@ input digit: digits = digits
%@ clue quadruples: corner clusters told 1..
%@ needs square
%@ glyph quadruple: circle .29 fill white width .03; value size .38
%@ draw quadruples: quadruple

listed(K,V) :- quadruples(K,_,V).

:- listed(K,V), #sum { 1,found,C : around(K,C), digit(C,V); -1,wanted,I : quadruples(K,I,V) } < 0.

%@ rule falling-diagonal
%! No digit occurs twice on the diagonal from the top left to the bottom right.
%@ input digit: digits = digits
%@ needs square

&long_diagonals.
&distinct_digits(falling, digit).

#program picture.
&draw(diagonal,link(post(0),post(1001*N))) :- cols(N).

%@ rule rising-diagonal
%! No digit occurs twice on the diagonal from the bottom left to the top right.
%@ input digit: digits = digits
%@ needs square

&long_diagonals.
&distinct_digits(rising, digit).

#program picture.
&draw(diagonal,link(post(N),post(1000*N))) :- cols(N).

%@ rule long-diagonals
%! The two long diagonals as windows. It exports falling(K,C) and rising(K,C).
%@ helper
%@ example &long_diagonals.  &distinct_digits(rising, digits).
%@ needs square

&reject("long diagonals need a board with as many rows as columns") :- rows(R), cols(K), R != K.

falling(diagonal,C) :- at(C,I,I).
rising(diagonal,C)  :- at(C,I,N+1-I), cols(N).

#show falling/2.  #show rising/2.
