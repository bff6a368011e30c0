%@ genre Skyscrapers with Pedestrians
%@ source LM 2017, round 4
%@ size 6x6
%@ clue sides: outside
%@ answer digits: digits

&latin_from_zero.
&pedestrian_clues(digits).
