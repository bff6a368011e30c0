%@ rule region-counts
%@ setter regions: 2..5
%@ setter counts: 0..9

#program shortcut.
&running_counts(member, told).

:- told(R,N), not large(R,N,_), #count { C : regions(C,R), member(C) } != N.

%@ rule short-runs
#program shortcut.
% One clause for each stretch from the cell before a border to the cell behind the next one.
between(A,B,B-A) :- thick(A,B).
between(A,C+D,D) :- between(A,C,D), not thick(C,C+D), cell(C+D).

broken(A,D) :- between(A,C,D), not member(C).

:- between(A,B,D), thick(B,B+D), member(A), member(B+D), not broken(A,D).
