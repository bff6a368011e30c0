%@ genre Nurikabe
%@ also Islands in the Stream
%@ text Shade cells so that all black cells are connected through their edges, and no 2×2 square is all black. Each
%@ text group of white cells holds exactly one number, which tells how many cells it has.
%@ source LM 2017, round 1
%@ clue numbers: numbers
%@ answer black: marks

&shading.
&islands(-black).
&connected(black).
&no_2x2(black).
