%! A number in a region tells how many {member} cells the region has.
%@ input member: cells = black
%@ clue regions: regions
%@ clue counts: numbers
%@ draw counts: corner
%@ setter regions: 2..5
%@ setter counts: 0..9

told(R,N) :- counts(C,N), regions(C,R).

&reject("the number {C:counts} at {C:cell} is in no region") :- counts(C), not regions(C).
&reject("the region at {R:cell} has two numbers, {M} and {N}") :- told(R,M), told(R,N), M < N.

#program plain.
:- told(R,N), #count { C : regions(C,R), member(C) } != N.

#program shortcut.
&running_counts(member, told).

:- told(R,N), not large(R,N,_), #count { C : regions(C,R), member(C) } != N.
