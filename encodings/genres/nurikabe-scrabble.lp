%@ genre Nurikabe Scrabble
%@ source GP 2024
%@ reading Words have two letters or more, and every letter belongs to one.
%@ size 9x9
%@ answer black: marks
%@ key contents letters

&nurikabe.
&lettered_cells(black).
&crossword.
