%! Place lamps in some cells.
%@ genre Akari
%@ source classic
%@ clue blocks: blocks
%@ clue numbers: numbers on-blocks
%@ answer lamps: marks
%@ draw lamps: lamp
%@ size 10x10

{ lamps(C) } :- cell(C).

&all_lit(lamps).
&out_of_sight(lamps).
&block_counts(lamps).
