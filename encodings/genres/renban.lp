%@ genre Renban
%@ source LM 2017, round 6
%@ reading A region repeats no digit.
%@ size 7x7
%@ clue regions: regions
%@ answer digits: digits

&latin.
&consecutive_regions(digits).
