%! Draw one loop through all cells. It passes straight through each crossing twice, and through any other cell once.
%@ needs square
%@ clue crossings: marks
%@ answer lines: lines
%@ draw crossings: crossing

{ lines(A,B) } :- edge(A,B).

:- crossings(C), #count { A,B : link(C,A,B), lines(A,B) } != 4.
:- cell(C), not crossings(C), #count { A,B : link(C,A,B), lines(A,B) } != 2.

joined(A,B) :- lines(A,B).
joined(B,A) :- lines(A,B).

% flow(A,B): followed eastward from the first cell, the loop steps from A to B.
flow(F,F+1)   :- first(F), lines(F,F+1).
flow(B,C)     :- flow(A,B), joined(B,C), C != A, not crossings(B).
flow(B,2*B-A) :- flow(A,B), joined(B,2*B-A), crossings(B).

:- lines(A,B), not flow(A,B), not flow(B,A).
:- not lines(_).

#show flow/2.

#program redundant.
:- edge(A,B), flow(A,B), flow(B,A).
:- cell(C), not crossings(C), #count { A : flow(A,C) } != 1.
:- cell(C), not crossings(C), #count { B : flow(C,B) } != 1.
:- crossings(C), step(C,_,B), flow(C,B), not flow(2*C-B,C).
