%! Odd digits are the white circles, and even digits the black ones.
%@ genre Masyu Magic Spiral
%@ text Write the digits from 1 to {max} once each in every row and column, and leave the other cells empty. Along the
%@ text spiral, from the outside in, the digits run from 1 to {max} over and over. Odd digits are white circles, and
%@ text even digits black ones. Draw one loop through the centres of neighbouring cells, without branches or crossings,
%@ text that passes every circle and ignores the spiral's walls. It goes straight through a white circle, and turns in
%@ text at least one of the two cells next to it on the loop. It turns in a black circle, and goes straight through both
%@ text of those cells.
%@ source LM 2017, round 3
%@ reading The loop ignores the walls of the spiral.
%@ answer digits: digits 1..
%@ answer lines: lines
%@ draw digits: odd-even-circle

pearl(C,w) :- digits(C,V), V\2 = 1.
pearl(C,b) :- digits(C,V), V\2 = 0.

&magic_spiral.
&masyu(circles(pearl)).
