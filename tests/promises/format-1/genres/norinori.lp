%@ genre Norinori
%@ source classic
%@ size 10x10
%@ solver --sign-def=pos --eq=1 --trans-ext=no
%@ answer black: marks
%@ setter regions: 2..8

&shading.
&per_region(black, count(2)).
&in_pairs(black).
