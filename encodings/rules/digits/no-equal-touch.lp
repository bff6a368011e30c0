%! Cells with the same value do not touch, not even at a corner.
%@ input value: relation 2 = digits

% The double negation keeps the grounder from trying all pairs of equal values.
:- contact(A,B), value(A,V), not not value(B,V).
