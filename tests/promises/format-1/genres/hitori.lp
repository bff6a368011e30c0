%@ genre Hitori
%@ source classic
%@ size 10x10
%@ answer black: marks
%@ setter numbers: keep
%@ setter black: 100%

&shading.
&no_repeats(-black).
&no_adjacent(black).

#program plain.
&connected(-black).

#program shortcut.
&connected_around(black).

#program setter.
&hitori_numbers(black).
