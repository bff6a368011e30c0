%@ genre Ghost Train
%@ source LM 2017, round 5
%@ size 8x8
%@ answer black: marks

&shading.
