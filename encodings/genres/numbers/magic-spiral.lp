%@ genre Magic Spiral
%@ text Write the digits from 1 to {max} once each in every row and column, and leave the other cells empty. Along the
%@ text spiral, from the outside in, the digits run from 1 to {max} over and over.
%@ source classic
%@ param max: number 1.. = 3
%@ answer digits: digits 1..
%@ caption max: Digits: 1–{max}

&latin_up_to.
&spiral_sequence(digits).

%@ rule spiral-sequence
%! Read along the spiral from the outside in, the digits run from 1 to {max} over and over.
%@ input digit: digits = digits
%@ param max: number 1..

&spiral_order.

place(1..R*K) :- rows(R), cols(K).
filled(I)     :- order(I,C), digit(C).

% due(I,V): the first digit from place I on must be V.
due(1,1).
due(I+1,V)     :- due(I,V), place(I), not filled(I).
due(I+1,V\M+1) :- order(I,C), digit(C,V), max(M).

:- order(I,C), digit(C,V), not due(I,V).

%@ rule spiral-order
%! The order of the cells along the spiral: the clue's, or else clockwise and inward from the top left.
%@ helper
%@ clue spiral: numbers 1.. told
%@ draw spiral: spiral
%@ needs square

drawn :- spiral(_).

&reject("the spiral leaves out {C:cell}") :- drawn, cell(C), not spiral(C).
&reject("the spiral has the number {I} at {C:cell}, but only {N} cells") :- spiral(C,I), cells(N), I > N.
&reject("the spiral has the number {I} more than once") :- spiral(_,I), #count { C : spiral(C,I) } > 1.

% A cell lies Y down and X across from the top left of its ring, which is H high and W wide.
placed(C,R-2*D,K-2*D,Y-1-D,X-1-D) :- not drawn, at(C,Y,X), rows(R), cols(K), D = #min { E : E = (Y-1;X-1;R-Y;K-X) }.
top_or_right(C) :- placed(C,_,_,0,_).
top_or_right(C) :- placed(C,_,W,_,W-1).

order(I,C)                     :- spiral(C,I).
order(R*K-H*W+1+Y+X,C)         :- placed(C,H,W,Y,X), rows(R), cols(K), top_or_right(C).
order(R*K-H*W+2*(H+W)-3-Y-X,C) :- placed(C,H,W,Y,X), rows(R), cols(K), not top_or_right(C).

#show order/2.
