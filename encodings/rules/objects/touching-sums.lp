%! A number is the sum of the digits in the cells that touch it.
%@ clue numbers: numbers
%@ answer digits: digits

:- numbers(C,N), #sum { V,B : touch(C,B), digits(B,V) } != N.
