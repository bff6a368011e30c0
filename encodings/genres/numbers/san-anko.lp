%! Write digits from 1 to 3 in some cells. Digits that share an edge are equal.
%@ genre San-Anko
%@ also sananko
%@ text Write digits from 1 to 3 in some white cells. Every group of digits that are connected through their edges has
%@ text three cells, all with the same digit. A number on a block is the sum of the digits that share an edge with it.
%@ source puzz.link
%@ needs square
%@ clue blocks: blocks
%@ answer digits: digits 1..
%@ draw digits: plain

{ digits(C,1..3) } 1 :- cell(C).

:- adj(A,B), digits(A,V), digits(B), not digits(B,V).

&group_size(digits, size(3)).
&block_sums(digits).
