%@ size 10x10
%@ setter grey: keep 55%
%@ setter numbers: 2..9 keep

#program draft.
radius(C,4) :- cell(C).
&within(radius, near(close)).
near(S,C) :- close(S,C).

#program setter.
:- numbers(C), not numbers(C,_).
