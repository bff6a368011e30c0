%! Divide the board into rectangles.
%@ needs square
%@ answer parts: parts

&cuts.

% Where a part turns a corner, it fills the whole 2×2 square. A is the turning cell, and Across and Down point inwards.
joined(A,B-A) :- parts(A,B).
joined(B,A-B) :- parts(A,B).

:- joined(A,Across), joined(A,Down), |Across| = 1, |Down| = 1000, not joined(A+Across,Down).
:- joined(A,Across), joined(A,Down), |Across| = 1, |Down| = 1000, not joined(A+Down,Across).
