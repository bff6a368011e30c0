%@ genre Kurodoko
%@ also Kuromasu, Where is Black Cells
%@ source classic
%@ clue numbers: numbers
%@ answer black: marks

&shading.
&empty_numbers(black).
&no_adjacent(black).
&sight_counts(black).
&connected(-black).
