%! Figures of four cells or more that cover the board. Each is drawn as small as it can be, on at most 3×3 points.
%@ helper
%@ clue figures: figures

#program setter.
near(F,C) :- cell(F), cell(C), |F/1000-C/1000| <= 2, |F\1000-C\1000| <= 3.

{ figures(F) } :- cell(F).
{ joined(A,B) } :- edge(A,B).

owns(F,F) :- figures(F).
owns(F,B) :- owns(F,A), joined(A,B), near(F,B).
owns(F,A) :- owns(F,B), joined(A,B), near(F,A).

:- cell(C), #count { F : owns(F,C) } != 1.
:- joined(A,B), owns(F,A), not owns(F,B).
:- joined(A,B), owns(F,B), not owns(F,A).
:- figures(F), #count { C : owns(F,C) } < 4.
:- cells(N), #count { F : figures(F) } > N/7 + 1.

% The drawing keeps the rows and columns in which the figure has an end, a turn or a junction.
straight(C) :- cell(C), D = (1;1000), joined(C-D,C), joined(C,C+D), not joined(C-1001+D,C), not joined(C,C+1001-D).
kept(F,y,C/1000) :- owns(F,C), not straight(C).
kept(F,x,C\1000) :- owns(F,C), not straight(C).

spans(F,y,C/1000; F,x,C\1000) :- near(F,C).
rank(F,Axis,I,N) :- spans(F,Axis,I), N = 1..3, #count { J : kept(F,Axis,J), J <= I } = N.

:- cell(F), Axis = (x;y), #count { I : kept(F,Axis,I) } > 3.

point(F,C,1000*Y+X) :- owns(F,C), rank(F,y,C/1000,Y), rank(F,x,C\1000,X).
figures(F,P,P+1)    :- point(F,C,P), joined(C,C+1), kept(F,x,C\1000+1), P\1000 < 3.
figures(F,P,P+1000) :- point(F,C,P), joined(C,C+1000), kept(F,y,C/1000+1), P/1000 < 3.
