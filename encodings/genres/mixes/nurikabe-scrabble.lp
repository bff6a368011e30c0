%@ genre Nurikabe Scrabble
%@ source GP 2024
%@ reading Words have two letters or more, and every letter belongs to one.
%@ answer black: marks
%@ key contents letters

&lettered_cells(black).

#program plain.
&nurikabe.
&crossword.

%@ rule lettered-cells
%! The {member} cells hold one letter each, and the others none.
%@ input member: cells = black
%@ input letters: letters

:- member(C), not letters(C).
:- letters(C), not member(C).
