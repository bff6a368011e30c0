%@ size 8x8

#program setter.
% A cave of a few cells meets every rule, and leaves nothing to solve.
:- cells(N), #count { C : digits(C) } < N/3.
&dull(L) :- line(L), #count { C : line(L,C), digits(C) } < 2.
