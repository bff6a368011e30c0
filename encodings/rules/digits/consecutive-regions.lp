%! The digits of each region are consecutive numbers in any order, each of them once.
%@ input digit: digits = digits
%@ clue regions: regions

holds(R,V) :- regions(C,R), digit(C,V).

:- holds(R,V), #count { C : regions(C,R), digit(C,V) } > 1.
:- holds(R,V), not holds(R,V+1), holds(R,W), W > V.

#program lemma.
size(R,N) :- regions(_,R), N = #count { C : regions(C,R) }.

:- size(R,N), holds(R,V), holds(R,W), W-V >= N.
