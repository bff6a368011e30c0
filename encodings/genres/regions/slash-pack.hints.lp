%@ size 5x5
%@ setter numbers: 1..3 keep

#program draft.
radius(C,3) :- cell(C).
&within(radius, near(close)).
near(S,(A,B)) :- close(S,C), leaving(C,_,A,B).

#program setter.
:- N = 1..3, not sort(N).
:- numbers(C), not numbers(C,_).
