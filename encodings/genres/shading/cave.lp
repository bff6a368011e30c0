%@ genre Cave
%@ also Bag, Corral
%@ source classic
%@ clue numbers: numbers
%@ answer black: marks

&shading.
&empty_numbers(black).
&connected(-black).
&reach_rim(black).
&sight_counts(black).
