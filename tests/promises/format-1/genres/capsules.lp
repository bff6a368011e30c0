%@ genre Capsules
%@ source LM 2017, round 6
%@ reading A cell in no region stays empty.
%@ size 8x8
%@ solver --trans-ext=no --eq=0
%@ clue regions: regions
%@ answer digits: digits
%@ setter regions: 4..6
%@ setter digits: given

&region_digits.
&no_equal_touch(digits).
