%@ genre Skyscrapers with Pedestrians
%@ text Write a digit in every cell, so that each row and column has the digits from 0 upward once each. A 0 is a park,
%@ text and the other digits are the heights of skyscrapers. A number beside the board tells how many skyscrapers can be
%@ text seen from the park of its row or column, looking away from the number. A higher one hides the lower ones behind
%@ text it.
%@ source LM 2017, round 4
%@ clue sides: outside
%@ answer digits: digits

&latin_from_zero.
&pedestrian_clues(digits).

%@ rule pedestrian-clues
%! A 0 is a park, and other digits are the heights of skyscrapers. A number beside the board tells how many of them can
%! be seen from the nearest park in its line, looking away from the number: each hides those behind it that are no
%! higher.
%@ input height: digits = digits
%@ clue sides: outside

beyond(O,I+1) :- sides(O,_), view(O,I,C), height(C,0).
beyond(O,I+1) :- beyond(O,I), depth(O,N), I < N.
sight(O,I,C)  :- beyond(O,I), view(O,I,C).

&skyline(sight, height).
