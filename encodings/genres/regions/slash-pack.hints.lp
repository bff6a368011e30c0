%@ size 5x5
%@ setter numbers: 1..3 keep

#program draft.
radius(C,3) :- cell(C).
&within(radius, near(close)).
near(S,(A,B)) :- close(S,C), leaving(C,_,A,B).

#program setter.
:- N = 1..3, not sort(N).
:- numbers(C), not numbers(C,_).

% A border that could as well pass on the other side of a blank cell would leave two solutions.
blank(C) :- cell(C), not numbers(C), not diagonals(C).
:- diagonals(A), adj(A,B), rim(A), rim(B), blank(B).
:- square(A,B,C,D), diagonals(A,up), diagonals(B,down), blank(C), blank(D).
:- square(A,B,C,D), diagonals(C,down), diagonals(D,up), blank(A), blank(B).
:- square(A,B,C,D), diagonals(A,up), diagonals(C,down), blank(B), blank(D).
:- square(A,B,C,D), diagonals(B,down), diagonals(D,up), blank(A), blank(C).
