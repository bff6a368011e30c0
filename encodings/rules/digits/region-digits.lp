%! Each region holds every digit from 1 to its number of cells once.
%@ clue regions: regions
%@ answer digits: digits

&region_sizes.

value(R,1..N) :- size(R,N).

:- value(R,V), #count { C : regions(C,R), digits(C,V) } != 1.

#program plain.
1 { digits(C,V) : value(R,V) } 1 :- regions(C,R).

#program shortcut.
taken(R,V)  :- given_digits(C,V), regions(C,R).
digits(C,V) :- given_digits(C,V), regions(C,R), value(R,V).

1 { digits(C,V) : value(R,V), not taken(R,V) } 1 :- regions(C,R), not given_digits(C,_).
