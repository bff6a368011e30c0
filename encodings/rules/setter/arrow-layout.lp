%! Arrows of four to seven cells that turn at most once, keep apart, and take about a third of the board.
%@ helper
%@ needs square
%@ clue arrows: path marks

#program setter.
way(D,E)   :- clockwise(D,E).
way(D,E)   :- clockwise(E,D).

% The arrow from C goes Bend cells in direction D, and the rest of its N cells in direction E.
{ plan(C,Step,Turn,Bend,N) : way(D,E), direction(D,Step), direction(E,Turn), N = 4..7, Bend = 2..N,
  cell(C+(Bend-1)*Step+(N-Bend)*Turn) } 1 :- cell(C).
passes(C,I,C+(I-1)*Step)                 :- plan(C,Step,_,Bend,_), I = 1..Bend.
passes(C,I,C+(Bend-1)*Step+(I-Bend)*Turn) :- plan(C,Step,Turn,Bend,N), I = Bend+1..N.

arrows(C,I,B) :- passes(C,I,B).
taken(C)      :- passes(_,_,C).

:- taken(C), not cell(C).
:- taken(B), #count { C : passes(C,_,B) } > 1.
:- square(A,B,C,D), taken(A), taken(B), taken(C), taken(D).
:- cells(N), not N/4 #count { C : taken(C) } 2*N/5+2.
