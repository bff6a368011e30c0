%@ genre Ghost Train
%@ source LM 2017, round 5
%@ answer black: marks

&shading.
