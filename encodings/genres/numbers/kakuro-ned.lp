%@ genre Kakuro NED
%@ source LM 2017, round 4
%@ answer digits: digits

&kakuro.
&no_equal_touch(digits).
