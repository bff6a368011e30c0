%@ genre Koburin
%@ text Shade some cells without a number, and draw one loop through the centres of all other cells without a number. It
%@ text neither branches nor crosses itself. Black cells share no edge. A number tells how many black cells share an
%@ text edge[ or a corner{diagonal}] with its cell.
%@ source puzz.link
%! Shade some cells without a number; the loop passes through exactly the others. A number tells how many black cells
%! share an edge[ or a corner{diagonal}] with its cell.
%@ needs square
%@ clue numbers: numbers
%@ param diagonal: flag = false
%@ answer lines: lines
%@ answer black: marks

&loop_or_black(numbers).
&no_adjacent(black).

beside(C,B) :- numbers(C,_), adj(C,B).
beside(C,B) :- numbers(C,_), touch(C,B), diagonal.
&window_counts(numbers, beside, black).
