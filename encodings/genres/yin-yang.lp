%@ genre Yin Yang
%@ source classic
%@ size 10x10
%@ answer black: marks

&shading.
&connected(black).  &connected(-black).
&no_2x2(black).     &no_2x2(-black).

#program lemma.
&no_crossing(black).
