%! Draw one directed loop through every {stops} cell. It neither branches nor crosses itself.
%@ input stops: cells = next
%@ answer next: arrows as way

{ way(C,D) : step(C,D,_) } 1 :- cell(C).

track(A,B) :- way(A,D), step(A,D,B), A < B.
track(B,A) :- way(A,D), step(A,D,B), B < A.

&closed_lines(track).
&one_line(track, way).
&visits(stops, track).

#show track/2.

#program redundant.
% A loop has as many steps as cells, so each of its cells has a way out, and no step is walked both ways.
:- way(A,D), step(A,D,B), opposite(D,E), way(B,E).
:- way(A,D), step(A,D,B), not way(B).
