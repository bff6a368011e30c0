%@ genre Yin Yang
%@ also Shiromaru-Kuromaru
%@ text Put a black or a white circle in every cell. The circles of each colour are connected through their edges, and
%@ text no 2×2 square has four of one colour.
%@ source classic
%@ answer black: marks
%@ draw black: black-circle x=white-circle

&shading.
&connected(black).  &connected(-black).
&no_2x2(black).     &no_2x2(-black).
