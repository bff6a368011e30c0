%@ size 6x6
%@ setter blocks: keep 25%
%@ setter numbers: 1..12

% The same as `plain`. It keeps the generator from grounding the limits for every choice of clues at once.
#program shortcut(facts).
&fibonacci_limits.
allowed(C,1..Most) :- ceiling(C,Most).

#program draft.
allowed(C,1..12) :- cell(C).

#program layout.
&scattered_blocks.

% Equal neighbours make whole areas of one number and its double.
#program setter.
:- cells(N), #count { A,B : edge(A,B), not split(A,B,_) } > N/4.
:- cells(N), N > 8, #count { V : digits(_,V) } < 5.
