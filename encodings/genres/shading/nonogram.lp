%@ genre Nonogram
%@ also Paint by Numbers, Griddlers, Hanjie
%@ text Shade cells so that the numbers beside a row or column are the lengths of its runs of black cells, in order,
%@ text with at least one white cell between two runs. [A ? stands for any one run.{lengths=?}] [A * stands for any
%@ text number of runs, or none.{lengths=*}]
%@ source classic
%@ answer black: marks
%@ draw board: fives

&shading.
&ordered_runs(black).
