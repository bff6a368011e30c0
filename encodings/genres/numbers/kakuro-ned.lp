%@ genre Kakuro NED
%@ text Write a digit from 1 to 9 in every white cell. A number on a block is the sum of the run of digits to its right
%@ text or below it, and no digit repeats in a run. Equal digits do not touch, not even at a corner.
%@ source LM 2017, round 4
%@ answer digits: digits 1..

&kakuro.
&no_equal_touch(digits).
