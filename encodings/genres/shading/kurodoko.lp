%@ genre Kurodoko
%@ also Kuromasu, Where is Black Cells
%@ text Shade cells without a number so that black cells share no edge, and all white cells are connected through their
%@ text edges. A number tells how many white cells it sees along its row and column, itself included, before black cells
%@ text block the view.
%@ source classic
%@ clue numbers: numbers
%@ answer black: marks

&shading.
&empty_numbers(black).
&no_adjacent(black).
&sight_counts(black).
&connected(-black).
