%@ genre Nurikabe
%@ also Islands in the Stream
%@ source LM 2017, round 1
%@ clue numbers: numbers
%@ answer black: marks

&shading.
&islands(-black).
&connected(black).
&no_2x2(black).
