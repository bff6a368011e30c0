%@ genre Nurikabe Scrabble
%@ source GP 2024
%@ reading Words have two letters or more, and every letter belongs to one.
%@ size 9x9
%@ answer black: marks
%@ key contents letters
%@ setter letters: 3%
%@ setter numbers: 1..40

&lettered_cells(black).

#program plain.
&nurikabe.
&crossword.

#program draft.
&crossword_draft.
&shading.
&no_2x2(black).
&island_draft.
