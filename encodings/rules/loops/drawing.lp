% Ways to draw lines.

%@ rule loops
%! Draw lines through the centres of neighbouring cells, so that they close into loops that neither branch nor cross.
%@ answer lines: lines

{ lines(A,B) } :- edge(A,B).

&closed_lines.

:- not lines(_).

%@ rule fences
%! Draw lines along the sides of the cells, so that they close into loops that neither touch nor cross.
%@ needs square
%@ answer fence: fence

track(A,B) :- fence(A,B).

&closed_lines(track).

:- not fence(_,_).

#show track/2.

#program plain.
{ fence(P,Q) } :- side(P,Q).

%@ rule directed-loop
%! Draw one directed loop through every {stops} cell. It neither branches nor crosses itself.
%@ input stops: cells = next
%@ answer next: arrows as way

{ way(C,D) : step(C,D,_) } 1 :- cell(C).

track(A,B) :- way(A,D), step(A,D,B), A < B.
track(B,A) :- way(A,D), step(A,D,B), B < A.

&closed_lines(track).
&one_line(track, sure(start)).
&visits(stops, track).

#show track/2.

%@ rule white-loop
%! One loop, which neither branches nor crosses itself, passes through all {member} cells and no others.
%@ input member: cells = -black
%@ answer lines: lines

&loops.
&one_line.
&visits(member).

:- lines(C), not member(C).
