%! The digits of the Hakyuu are the numbers of the Hitori.
%@ genre Hakyuu Hitori
%@ text Fill each region with the digits from 1 to its number of cells. Two equal digits in a row or column have at
%@ text least as many cells between them as the digit says. Then shade cells so that no digit is left twice among the
%@ text white cells of a row or column. Black cells share no edge, and all white cells are connected through their
%@ text edges.
%@ source LM 2017, round 3
%@ reading Black cells keep their digits, and need no duplicate.
%@ answer digits: digits 1..
%@ answer black: marks

&hakyuu.
&hitori(numbers(digits)).
