%! The {member} cells form one snake of two cells or more, which does not touch itself, not even at a corner.
%@ input member: cells = black

end(C) :- member(C), #count { N : adj(C,N), member(N) } < 2.

:- #count { C : end(C) } != 2.
:- member(C), #count { N : adj(C,N), member(N) } > 2.
:- member(C), not member(N) : adj(C,N).

% No ring lies apart from the snake.
reached(C) :- end(C).
reached(B) :- reached(A), adj(A,B), member(B).

:- member(C), not reached(C).

#show end/1.

#program plain.
% Two cells meet at a corner alone only around a turn.
:- contact(A,B), not edge(A,B), member(A), member(B), not member(N) : adj(A,N), adj(B,N).

#program shortcut.
:- member(A), member(A+1001), not member(A+1), not member(A+1000).
:- member(A), member(A+999), not member(A-1), not member(A+1000).
