%! A number beside the board is the sum of the digits between the two empty cells of its row or column.
%@ genre Double Block
%@ source LM 2017, round 6
%@ size 6x6
%@ clue sides: outside
%@ answer digits: digits
%@ setter top, left: 0..36
%@ setter bottom, right: none

&latin_with_gaps(gaps(2)).
&between_sums(digits).
