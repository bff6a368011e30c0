%@ genre Kakuro NED
%@ source LM 2017, round 4
%@ size 9x9
%@ answer digits: digits

&kakuro.
&no_equal_touch(digits).
