%@ genre Symmetry Area
%@ also symmarea
%@ text Divide the board into parts, and write in every cell how many cells its part has. Parts of the same size share
%@ text no edge, and each part looks the same after half a turn. A part may hold any number of given numbers, or none.
%@ text [Some borders are printed.{walls}]
%@ source puzz.link
%@ clue walls: points edge
%@ answer digits: digits 1..

&value_parts(digits).

#program plain.
&symmetric_parts(group).
&fillomino.
