%! Each region holds every digit from 1 to its number of cells once.
%@ clue regions: regions
%@ answer digits: digits

&region_sizes.

value(R,1..N) :- size(R,N).

:- regions(C,_), #count { V : digits(C,V) } != 1.
:- value(R,V), #count { C : regions(C,R), digits(C,V) } != 1.

#program plain.
{ digits(C,V) } :- regions(C,R), value(R,V).

#program shortcut.
taken(R,V)  :- given_digits(C,V), regions(C,R).
digits(C,V) :- given_digits(C,V), regions(C,R), value(R,V).

{ digits(C,V) } :- regions(C,R), value(R,V), not taken(R,V), not given_digits(C,_).
