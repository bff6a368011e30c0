% What hangs together.

%@ rule connected
%! The {member} cells form one connected area.
%@ reading It also holds if there is no such cell.
%@ input member: cells = black

&first_area(member).

:- member(C), not reached(C).

%@ rule black-connected
%! The black cells form one connected area.
%@ text All black cells are connected through their edges.
%@ answer black: marks

&connected(black).

%@ rule white-connected
%! The white cells form one connected area.
%@ text All white cells are connected through their edges.
%@ answer black: marks

&connected(-black).

%@ rule reach-rim
%! Every group of {member} cells reaches the edge of the board.
%@ input member: cells = black

reached(C) :- rim(C), member(C).
reached(B) :- reached(A), adj(A,B), member(B).

:- member(C), not reached(C).

%@ rule snake-shape
%! The {member} cells form one snake of two cells or more, which does not touch itself, not even at a corner.
%@ input member: cells = black

:- #count { C : end(C) } != 2.

% No ring lies apart from the snake.
reached(C) :- end(C).
:- member(C), not reached(C).

#show end/1.

#program plain.
end(C)     :- member(C), #count { N : adj(C,N), member(N) } < 2.
reached(B) :- reached(A), adj(A,B), member(B).
:- member(C), #count { N : adj(C,N), member(N) } > 2.
:- member(C), not member(N) : adj(C,N).

% Two cells meet at a corner alone only around a turn.
:- contact(A,B), not edge(A,B), member(A), member(B), not member(N) : adj(A,N), adj(B,N).

%@ rule first-area
%! The {member} cells that are connected to the first of them in reading order.
%@ helper
%@ input member: cells = black

&first_cell(member).

#show reached/1.

#program plain.
reached(C) :- member(C), not past(C).
reached(B) :- reached(A), adj(A,B), member(B).
