%@ genre Nonogram
%@ source classic
%@ size 15x15
%@ answer black: marks

&shading.
&ordered_runs(black).
