%@ genre ABC
%@ source LM 2017, round 7
%@ reading The letters are those in the words.
%@ board none

&letter_values.
&distinct_values.
&word_sums.
