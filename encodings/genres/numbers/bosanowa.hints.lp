%@ size 5x5
%@ setter blocks: keep 25%
%@ setter numbers: 1..12

#program shortcut(facts).
printed(C) :- numbers(C).
&fibonacci_limits(printed).
allowed(C,1..Most) :- ceiling(C,Most).

#program draft.
allowed(C,1..12) :- cell(C).

#program layout.
&scattered_blocks.

% Equal neighbours make whole areas of one number and its double.
#program setter.
:- cells(N), #count { A,B : edge(A,B), not split(A,B,_) } > N/4.
:- cells(N), N > 8, #count { V : digits(_,V) } < 5.
