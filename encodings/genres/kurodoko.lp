%@ genre Kurodoko
%@ source classic
%@ clue numbers: numbers
%@ answer black: marks
%@ size 10x10

&shading.
&empty_numbers(black).
&no_adjacent(black).
&connected(-black).
&sight_counts(black).
