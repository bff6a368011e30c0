%! The numbers of a word's letters add up to the word's total.
%@ input values: values
%@ clue sums: sums

% Adding up "at least N" steps lets the solver reason about bounds.
at_least(L,N)   :- values(L,N), N > 0.
at_least(L,N-1) :- at_least(L,N), N > 1.

:- sums(W,Total), #count { I,N : sums(W,I,L), at_least(L,N) } != Total.

#program redundant.
:- values(L,N), at_least(L,N+1).
