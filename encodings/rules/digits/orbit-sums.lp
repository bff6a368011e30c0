%! The digit inside an ellipse is the sum of the digits that the ellipse passes through.
%@ input digit: digits = digits
%@ clue orbits: ellipses

:- orbits(I,Center), not digit(Center).
:- orbits(I,Center), digit(Center,N), #sum { V,C : orbits(I,Center,C), digit(C,V) } != N.
