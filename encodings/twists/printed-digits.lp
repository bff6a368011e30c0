%! The true number of each printed digit stands in its cell.
%@ helper
%@ clue printed: numbers ..
%@ input digits: digits
%@ draw printed: corner

:- printed(C), not digits(C).
:- printed(C,N), not digits(C,N).
