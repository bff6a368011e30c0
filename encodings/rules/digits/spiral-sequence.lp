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

#program redundant.
:- place(I), #count { V : due(I,V) } > 1.
