%@ genre Light and Shadow
%@ also lightshadow
%@ text Make each cell black or white; a cell with a number keeps its colour. Every connected group of cells of one
%@ text colour holds exactly one number, which tells how many cells it has.
%@ source puzz.link
%@ clue numbers: numbers
%@ clue black-numbers: numbers
%@ answer black: marks
%@ glyph dark-number: tint black; value
%@ draw numbers: plain
%@ draw black-numbers: dark-number

&shading.
&islands(-black).
&islands(black, numbers(black_numbers)).
