%@ genre LITS
%@ source classic
%@ size 10x10
%@ solver --sign-def=pos
%@ answer black: marks
%@ setter regions: 4..8

&shading.
&region_tetrominoes(black).
&unlike_neighbours(black).
&no_2x2(black).
&apart_at_walls(black).

#program plain.
&connected(black).

% Each region's black cells are connected already.
#program shortcut.
&connected_regions(black).
