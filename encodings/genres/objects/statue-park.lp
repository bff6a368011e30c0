%@ genre Statue Park
%@ text Place every shape of the bank in the grid once. Shapes may be turned or mirrored, and no two of them share a
%@ text side. The cells that stay empty form one connected area. A black circle lies under a shape, and a white circle
%@ text does not.
%@ source classic
%@ needs square
%@ answer black: marks

&shading.
&bank_groups(black).
&connected(-black).
&circle_colours(black).
