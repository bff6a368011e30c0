%@ genre Capsules
%@ also Suguru, Tectonic
%@ source LM 2017, round 6
%@ reading A cell in no region stays empty.
%@ clue regions: regions
%@ answer digits: digits

&region_digits.
&no_equal_touch(digits).
