%@ genre Ghost Train
%@ text Shade some cells black, so that all of the rules for this puzzle hold. [A cell with a cross stays
%@ text white.{black=x}]
%@ source LM 2017, round 5
%@ answer black: marks

&shading.
