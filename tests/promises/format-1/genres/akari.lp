%! Place lamps in some cells.
%@ genre Akari
%@ source classic
%@ clue blocks: blocks
%@ clue numbers: numbers on-blocks
%@ answer lamps: marks
%@ draw lamps: lamp
%@ setter blocks: keep 20%
%@ setter numbers: 0..4
%@ size 10x10

{ lamps(C) } :- cell(C).

&all_lit(lamps).
&out_of_sight(lamps).
&block_counts(lamps).

#program setter.
:- numbers(C), not blocks(C).
