%@ genre ABC
%@ source LM 2017, round 7
%@ reading The letters are those in the words.
%@ board none
%@ answer values: values

&letter_values.
&distinct_values.
&word_sums.

#program redundant.
% There are as many numbers as letters, so each is used.
:- number(N), not values(_,N).

#program setter.
&sum_draft.
