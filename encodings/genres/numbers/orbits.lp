%@ genre Orbits
%@ text Write a digit in every cell, so that each row and column has the digits from 0 upward once each. Each orbit is a
%@ text curve around one grey cell, with a bead in every cell that it passes through. The digit in the grey cell is the
%@ text sum of the digits in the cells with its beads.
%@ source GP 2024
%@ clue orbits: ellipses
%@ answer digits: digits
%@ key contents digits

&latin_from_zero.
&orbit_sums(digits).

%@ rule orbit-sums
%! The digit inside an ellipse is the sum of the digits that the ellipse passes through.
%@ input digit: digits = digits
%@ clue orbits: ellipses

:- orbits(I,Center), not digit(Center).
:- orbits(I,Center), digit(Center,N), #sum { V,C : orbits(I,Center,C), digit(C,V) } != N.
