%@ genre Nurikabe
%@ source LM 2017, round 1
%@ clue numbers: numbers
%@ answer black: marks
% Probing every cell once settles the small islands before the search gets lost in the large ones.
%@ solver --lookahead=atom,1 --trans-ext=no
%@ setter numbers: 2..8
%@ size 10x10

&shading.
&islands(-black).
&connected(black).
&no_2x2(black).

#program lemma.
&open_sea(island, black).
