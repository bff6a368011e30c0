%! Each region holds every digit from 1 to its number of cells once.
%@ clue regions: regions
%@ answer digits: digits

&region_sizes.

value(R,1..N) :- size(R,N).

1 { digits(C,V) : candidate(C,V) } 1 :- regions(C,_).

:- value(R,V), not digits(C,V) : regions(C,R).

#program redundant.
:- value(R,V), #count { C : regions(C,R), digits(C,V) } > 1.

#program plain.
candidate(C,V) :- regions(C,R), value(R,V).

#program shortcut.
taken(R,V)     :- given_digits(C,V), regions(C,R).
candidate(C,V) :- given_digits(C,V), regions(C,R), value(R,V).
candidate(C,V) :- regions(C,R), not given_digits(C,_), value(R,V), not taken(R,V).
