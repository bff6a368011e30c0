% Clues that several shading genres share.

%@ rule bordering-groups
%! A number is the total size of the groups of {member} cells that share an edge with its cell, which is not one itself.
%@ example &bordering_groups(black).
%@ input member: cells = black
%@ clue numbers: numbers

% One cell too many shows within one step more than the number.
radius(C,N+1) :- numbers(C,N).
&within(radius).

counted(C,B) :- numbers(C,_), adj(C,B), member(B), not numbers(B).
counted(C,B) :- counted(C,A), adj(A,B), near(C,B), member(B), not numbers(B).

:- numbers(C), member(C).
:- numbers(C,N), #count { B : counted(C,B) } != N.

%@ rule circle-colours
%! A black circle lies on a {member} cell, and a white circle does not.
%@ example &circle_colours(black).
%@ input member: cells = black
%@ clue circles: symbols w b
%@ draw circles: w=white-circle b=black-circle

:- circles(C,b), not member(C).
:- circles(C,w), member(C).
