%! Each region has a digit in at least one cell, and each of its digits tells how many digits the region has.
%@ clue regions: regions
%@ answer digits: digits

&region_sizes.

{ digits(C,V) : candidate(R,V) } 1 :- regions(C,R).

holds(R,V) :- digits(C,V), regions(C,R).

:- region(R), not holds(R,_).
:- holds(R,V), #count { C : regions(C,R), digits(C) } != V.

#program redundant.
:- holds(R,V), regions(C,R), digits(C), not digits(C,V).

#program plain.
candidate(R,1..N) :- size(R,N).

#program shortcut.
told(R,V)         :- given_digits(C,V), regions(C,R).
candidate(R,V)    :- told(R,V), V > 0.
candidate(R,1..N) :- size(R,N), not told(R,_).
