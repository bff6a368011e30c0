%! Digits are the heights of skyscrapers. A number beside the board tells how many of them can be seen from there: each
%! hides those behind it that are no higher.
%@ input height: digits = digits
%@ clue sides: outside

sight(O,I,C) :- sides(O,_), view(O,I,C).

&skyline(sight, height).
