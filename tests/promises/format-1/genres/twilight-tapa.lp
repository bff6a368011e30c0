%@ genre Twilight Tapa
%@ source LM 2017, round 4
%@ reading Positions off the board have no colour, so they end a group of either colour.
%@ size 8x8
%@ answer black: marks

&shading.
&connected(black).
&no_2x2(black).
&twilight_clues(black).
