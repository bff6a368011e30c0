%@ genre Tapa
%@ source LM 2017, round 7
%@ size 10x10
%@ answer black: marks

&shading.
&connected(black).
&no_2x2(black).
&tapa_clues(black).
