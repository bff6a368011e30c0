%@ genre Nurikabe
%@ source LM 2017, round 1
%@ clue numbers: numbers
%@ answer black: marks
%@ size 10x10

&shading.
&empty_numbers(black).
&islands(-black).
&connected(black).
&no_2x2(black).
