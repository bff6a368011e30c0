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

%@ rule majority-dots
%! Of the cells that a black dot touches, most are {member} cells. At a grey dot half are, and at a white dot fewer.
%@ example &majority_dots(black).
%@ needs square
%@ input member: cells = black
%@ clue dots: point symbols w g b
%@ draw dots: w=white-dot g=grey-dot b=black-dot

touches(A,B,(A;B))        :- dots(A,B).
touches(A,B,(A+1;A+1000)) :- dots(A,B), B = A+1001.
weight(A,B,C,1)  :- touches(A,B,C), member(C).
weight(A,B,C,-1) :- touches(A,B,C), cell(C), not member(C).

:- dots(A,B,b), #sum { W,C : weight(A,B,C,W) } <= 0.
:- dots(A,B,g), #sum { W,C : weight(A,B,C,W) } != 0.
:- dots(A,B,w), #sum { W,C : weight(A,B,C,W) } >= 0.
