%! A number beside the board is the sum of the digits between the two empty cells of its row or column.
%@ genre Double Block
%@ source LM 2017, round 6
%@ size 6x6
%@ solver --trans-ext=no --eq=0
%@ clue sides: outside
%@ answer digits: digits
%@ setter top, left: 0..36
%@ setter bottom, right: none

&latin_with_gaps(gaps(2)).
&between_sums(digits).

#program redundant.
% The sum bounds how far apart the empty cells are. The greatest digit is two less than the line is long.
:- sides(O,N), depth(O,Long), view(O,I,A), view(O,J,B), not digits(A), not digits(B), K = J-I-1, K >= 0,
   not K*(K+1)/2 <= N <= K*(2*Long-3-K)/2.
