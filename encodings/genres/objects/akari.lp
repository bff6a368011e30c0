%! Place lamps in some cells.
%@ genre Akari
%@ also Light Up, Bijutsukan
%@ text Place lamps in white cells so that every white cell is lit. A lamp lights its own cell, and its row and column
%@ text up to the next block. No lamp lights another. A number on a block tells how many lamps share an edge with it.
%@ source classic
%@ clue blocks: blocks
%@ clue numbers: numbers on-blocks
%@ answer lamps: marks
%@ draw lamps: lamp

{ lamps(C) } :- cell(C).

&all_lit(lamps).
&out_of_sight(lamps).
&block_counts(lamps).

%@ rule all-lit
%! Every cell is lit. A {member} cell lights its row and column up to the next block.
%@ needs square
%@ input member: cells = lamps

&corridors.

lit(F,Offset) :- corridor(F,Offset,C), member(C).

:- corridor(Left,1,C), corridor(Top,1000,C), not lit(Left,1), not lit(Top,1000).

%@ rule block-counts
%! A number on a block tells how many {member} cells share an edge with it.
%@ input member: cells = lamps
%@ clue numbers: numbers on-blocks

#program plain.
beside(B,C) :- numbers(B), opposite(D,_), ahead(B,D,C).
&window_counts(numbers, beside, member).
