%@ genre Ghost Train
%@ text Shade some cells black. The rules that are added to the puzzle say which.
%@ source LM 2017, round 5
%@ answer black: marks

&shading.
