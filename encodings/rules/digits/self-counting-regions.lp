%! Each region has a digit in at least one cell, and each of its digits tells how many digits the region has.
%@ clue regions: regions
%@ answer digits: digits

&region_sizes.

holds(R,V) :- digits(C,V), regions(C,R).

:- region(R), not holds(R,_).
:- holds(R,V), #count { C : regions(C,R), digits(C) } != V.

#program redundant.
:- region(R), #count { V : holds(R,V) } > 1.
:- holds(R,V), regions(C,R), digits(C), not digits(C,V).

#program plain.
{ digits(C,1..N) } :- regions(C,R), size(R,N).

#program shortcut.
told(R,V)   :- given_digits(C,V), regions(C,R), V > 0.
digits(C,V) :- given_digits(C,V), regions(C,R), told(R,V).

{ digits(C,V) }    :- told(R,V), regions(C,R).
{ digits(C,1..N) } :- regions(C,R), size(R,N), not told(R,_).
