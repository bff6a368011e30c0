%@ genre Cave
%@ also Bag, Corral
%@ text Shade cells so that the white ones form one connected cave, and every group of black cells reaches the edge of
%@ text the board. A number lies in the cave, and tells how many white cells it sees along its row and column, itself
%@ text included, before black cells block the view.
%@ source classic
%@ clue numbers: numbers
%@ answer black: marks

&shading.
&empty_numbers(black).
&connected(-black).
&reach_rim(black).
&sight_counts(black).
