%@ genre Capsules
%@ also Suguru, Tectonic
%@ text Fill each region with the digits from 1 to its number of cells. Equal digits do not touch, not even at a corner.
%@ source LM 2017, round 6
%@ reading A cell in no region stays empty.
%@ clue regions: regions
%@ answer digits: digits 1..

&region_digits.
&no_equal_touch(digits).
