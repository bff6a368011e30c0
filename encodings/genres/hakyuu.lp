%@ genre Hakyuu
%@ source LM 2017, round 6
%@ reading A cell in no region stays empty.
%@ size 8x8
%@ clue regions: regions
%@ answer digits: digits

&region_digits.
&ripple(digits).
