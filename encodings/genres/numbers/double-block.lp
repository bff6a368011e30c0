%! A number beside the board is the sum of the digits between the two empty cells of its row or column.
%@ genre Double Block
%@ also Doppelblock
%@ text Leave two cells of each row and column empty, and write the digits from 1 upward once each in the others. A
%@ text number beside the board is the sum of the digits between the two empty cells of its row or column.
%@ source LM 2017, round 6
%@ clue sides: outside
%@ answer digits: digits 1..

&latin_with_gaps(gaps(2)).
&between_sums(digits).

%@ rule between-sums
%! A clue is the sum of the digits between the two empty cells of its line, in which no digit repeats.
%@ helper
%@ needs square
%@ input digit: digits = digits
%@ clue sides: outside

gap(O,I)   :- sides(O,_), facing(O,_,Offset), depth(O,N), I = 1..N, not digit(O+I*Offset).
limit(O,2) :- sides(O,_).

&tally(gap, limit).

between(O,C) :- view(O,I,C), tally(O,I-1,1), not tally(O,I,2).
summed(O,V)  :- between(O,C), digit(C,V).

:- sides(O,N), #sum { V : summed(O,V) } != N.
