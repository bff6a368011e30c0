%! Cells with the same value do not touch, not even at a corner.
%@ input value: relation 2 = digits

:- contact(A,B), value(A,V), value(B,V).
