%@ genre Kurodoko
%@ source classic
%@ clue numbers: numbers
%@ answer black: marks
%@ setter black: 30%
%@ size 10x10

&shading.
&empty_numbers(black).
&no_adjacent(black).
&sight_counts(black).
&connected(-black).
