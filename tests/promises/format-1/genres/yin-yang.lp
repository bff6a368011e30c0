%@ genre Yin Yang
%@ source classic
%@ size 10x10
%@ answer black: marks
%@ draw black: black-circle x=white-circle
%@ setter black: given

&shading.
&connected(black).  &connected(-black).
&no_2x2(black).     &no_2x2(-black).

#program lemma.
&no_crossing(black).
