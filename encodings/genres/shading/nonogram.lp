%@ genre Nonogram
%@ also Paint by Numbers, Griddlers, Hanjie
%@ source classic
%@ answer black: marks

&shading.
&ordered_runs(black).
