%@ genre Nurikabe Scrabble
%@ text Shade cells so that all black cells are connected through their edges, and no 2×2 square is all black. Each
%@ text group of white cells holds exactly one number, which tells how many cells it has. Write a letter in every black
%@ text cell, so that each listed word stands there once, to the right or downward, and every run of two or more letters
%@ text is one of these words.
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
