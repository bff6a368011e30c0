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

#program shortcut.
end(C)     :- member(C), { member(C+(1;-1;1000;-1000)) } 1.
reached(B) :- reached(A), B = A+(1;-1;1000;-1000), member(B).
:- member(C), 3 { member(C+(1;-1;1000;-1000)) }.
:- member(C), not member(C+1), not member(C-1), not member(C+1000), not member(C-1000).

:- member(A), member(A+1001), not member(A+1), not member(A+1000).
:- member(A), member(A+999), not member(A-1), not member(A+1000).
