%@ genre Orbits
%@ text Write the digits from 0 upward once each in every row and column. The digit inside an ellipse is the sum of the
%@ text digits that the ellipse passes through.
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
