%@ genre ABC
%@ text Give each letter a different number from 1 to the number of letters, so that the letters of each word add up to
%@ text its total.
%@ source LM 2017, round 7
%@ reading The letters are those in the words.
%@ board none
%@ answer values: values

&letter_values.
&distinct_values.
&word_sums.

%@ rule letter-values
%! Give each letter a number from 1 to the number of letters.
%@ clue sums: sums
%@ answer values: values

letter(L) :- sums(_,_,L).
number(N) :- letter(L), N = #count { K : letter(K), K <= L }.

1 { values(L,N) : number(N) } 1 :- letter(L).

#show number/1.

%@ rule word-sums
%! The numbers of a word's letters add up to the word's total.
%@ input values: values
%@ clue sums: sums

% Adding up "at least N" steps lets the solver reason about bounds.
at_least(L,N)   :- values(L,N), N > 0.
at_least(L,N-1) :- at_least(L,N), N > 1.

:- sums(_,_,L), not values(L,_).
:- sums(W,Total), #count { I,N : sums(W,I,L), at_least(L,N) } != Total.
