%@ size 10x10
%@ setter energy: 22% keep
%@ setter numbers: 1..6

#program setter.
&wide_lines(lines).

#program draft.
% White stretches stay near the tinted cells at which they start. run(C,F,B): the one that begins with F has B.
joined(A,B; B,A) :- lines(A,B).
near(C,B)        :- area(C), area(B), |C/1000-B/1000| + |C\1000-B\1000| <= 3.
run(C,F,F)       :- energy(C), joined(C,F), not energy(F).
run(C,F,B)       :- run(C,F,A), joined(A,B), not energy(B), near(C,B).

:- run(C,_,A), joined(A,B), not energy(B), not near(C,B).
:- run(C,F,B), B != F, joined(B,C).
