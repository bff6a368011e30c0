%! Along a rope, from one of its ends, each digit is one more than the one before.
%@ genre Number Rope
%@ also numrope
%@ text Write a digit from 1 to 9 in every white cell. Along each grey rope, starting from one of its ends, the digits
%@ text go up in steps of 1. Equal digits share no edge. A number on a block is the sum of the digits that share an edge
%@ text with it.
%@ source puzz.link
%@ needs square
%@ clue blocks: blocks
%@ clue ropes: path marks
%@ answer digits: digits 1..
%@ draw digits: plain
%@ draw ropes: wide-line

&one_to_nine.
&unequal_neighbours(digits).
&block_sums(digits).

1 { slope(P,(1;-1)) } 1 :- ropes(P).
rises(A,B,S; B,A,-S) :- slope(P,S), ropes(P,I,A), ropes(P,I+1,B).

:- rises(A,B,S), digits(A,V), not digits(B,V+S).
