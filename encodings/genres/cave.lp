%@ genre Cave
%@ source classic
%@ clue numbers: numbers
%@ answer black: marks
%@ size 10x10

&shading.
&empty_numbers(black).
&connected(-black).
&reach_rim(black).
&sight_counts(black).
