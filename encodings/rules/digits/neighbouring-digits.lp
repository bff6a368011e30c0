% Digits and the cells beside them.

%@ rule unequal-neighbours
%! Cells with the same value do not share an edge.
%@ example &unequal_neighbours(digits).
%@ input value: relation 2 = digits
%@ requires value: values

% The double negation keeps the grounder from trying all pairs of equal values.
:- edge(A,B), value(A,V), not not value(B,V).

%@ rule counting-digits
%! A digit tells how many of the cells that share an edge with it hold a digit.
%@ example &counting_digits(digits).
%@ input value: relation 2 = digits
%@ requires value: values

filled(C) :- value(C,_).

&window_counts(value, adj, filled).

%@ rule block-sums
%! A number on a block is the sum of the digits that share an edge with it.
%@ example &block_sums(digits).
%@ input digit: digits = digits
%@ clue sums: numbers on-blocks
%@ needs square
%@ draw sums: plain

term(B,D,C,1) :- sums(B), direction(D,_), ahead(B,D,C).

&digit_sums(sums, term, digit).

%@ rule digit-differences
%! For each apart(A,B,N), a digit in one of the two cells has one in the other that differs from it by N.
%@ helper
%@ example apart(A,B,2) :- edge(A,B).  &digit_differences(apart, digits).
%@ input apart: relation 3
%@ input digit: digits = digits

:- apart(A,B,N), digit(A,V), not digit(B,V-N), not digit(B,V+N).
:- apart(A,B,N), digit(B,V), not digit(A,V-N), not digit(A,V+N).
