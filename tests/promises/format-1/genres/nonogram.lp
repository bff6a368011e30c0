%@ genre Nonogram
%@ source classic
%@ size 15x15
%@ answer black: marks
%@ setter top, left: keep
%@ setter black: 60%

&shading.
&ordered_runs(black).
