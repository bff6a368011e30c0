%! Odd digits are the white circles, and even digits the black ones.
%@ genre Masyu Magic Spiral
%@ text {genres} Each odd digit is a white circle of the Masyu, and each even digit a black one. The loop may cross the
%@ text walls of the spiral.
%@ source LM 2017, round 3
%@ reading The loop ignores the walls of the spiral.
%@ answer digits: digits 1..
%@ answer lines: lines
%@ draw digits: odd-even-circle

pearl(C,w) :- digits(C,V), V\2 = 1.
pearl(C,b) :- digits(C,V), V\2 = 0.

&magic_spiral.
&masyu(circles(pearl)).
