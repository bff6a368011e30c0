%@ genre Yin Yang
%@ also Shiromaru-Kuromaru
%@ source classic
%@ answer black: marks
%@ draw black: black-circle x=white-circle

&shading.
&connected(black).  &connected(-black).
&no_2x2(black).     &no_2x2(-black).
