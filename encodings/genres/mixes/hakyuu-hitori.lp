%! The digits of the Hakyuu are the numbers of the Hitori.
%@ genre Hakyuu Hitori
%@ text {genres} The digits of the Hakyuu are the numbers of the Hitori. A black cell keeps its digit.
%@ source LM 2017, round 3
%@ reading Black cells keep their digits, and need no duplicate.
%@ answer digits: digits 1..
%@ answer black: marks

&hakyuu.
&hitori(numbers(digits)).
