%! A number on a block is the sum of the digits that touch it, and those digits all differ.
%@ genre Kakuru
%@ text Write a digit from 1 to 9 in every white cell. Equal digits do not touch, not even at a corner. A number on a
%@ text block is the sum of the digits in the up to eight cells around it, and no digit repeats among those.
%@ source puzz.link
%@ reading No digit repeats around a question mark either.
%@ needs square
%@ clue blocks: blocks
%@ clue sums: numbers on-blocks
%@ answer digits: digits 1..
%@ draw sums: plain
%@ draw digits: plain

&one_to_nine.
&no_equal_touch(digits).

beside(B,C) :- sums(B), ahead(B,_,C), cell(C).
&window_distinct(beside, digits).

:- sums(B,N), #sum { V : holds(B,V) } != N.
