%! The digits of the Hakyuu are the numbers of the Hitori.
%@ genre Hakyuu Hitori
%@ source LM 2017, round 3
%@ reading Black cells keep their digits, and need no duplicate.
%@ answer digits: digits
%@ answer black: marks

&hakyuu.
&hitori(numbers(digits)).
