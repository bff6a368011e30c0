%@ genre Nurikabe Scrabble
%@ source GP 2024
%@ reading Words have two letters or more, and every letter belongs to one.
%@ size 9x9
%@ answer black: marks
%@ key contents letters
%@ setter letters: 3%
%@ setter numbers: 1..12

&nurikabe.
&lettered_cells(black).

#program plain.
&crossword.

#program draft.
&crossword_draft.
