% Values that must differ.

%@ rule distinct-lines
%! No value occurs twice in a row or column.
%@ input value: relation 2 = digits
%@ requires value: values

&window_distinct(line, value).

%@ rule no-equal-touch
%! Cells with the same value do not touch, not even at a corner.
%@ input value: relation 2 = digits
%@ requires value: values

% The double negation keeps the grounder from trying all pairs of equal values.
:- contact(A,B), value(A,V), not not value(B,V).

%@ rule distinct-values
%! Different symbols stand for different numbers.
%@ input values: values

number(N) :- values(_,N).

:- number(N), #count { S : values(S,N) } > 1.
