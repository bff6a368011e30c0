%@ genre Crossing Loop
%@ text Draw one loop through the centres of all[ white{blocks}] cells. [It crosses itself at the marked crossings,
%@ text going straight both times, and nowhere else.{crossings}] [It does not cross itself.{!crossings}] A number on a
%@ text corner tells how many times the loop winds around it.
%@ source LM 2017, round 2
%@ reading A number is the absolute value of the loop's winding number.
%@ answer lines: lines

&blocks.
&crossing_tour.
&winding_numbers(flow).

%@ rule crossing-tour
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

%@ rule winding-numbers
%! A number on a corner tells how many times the loop winds around it, in either sense.
%@ needs square
%@ clue corners: corners
%@ input flow: relation 2
%@ requires flow: derived

% The steps that cross the grid line west of the corner: 1 for a step down, -1 for a step up.
crosses(K,C,1)  :- corners(K,_), C = K-K\1000+1..K, flow(C,C+1000).
crosses(K,C,-1) :- corners(K,_), C = K-K\1000+1..K, flow(C+1000,C).

:- corners(K,N), not #sum { S,C : crosses(K,C,S) } = N, not #sum { S,C : crosses(K,C,S) } = -N.
