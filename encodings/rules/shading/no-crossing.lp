%! The {member} cells and the others, both connected, cannot cross each other.
%@ helper
%@ input member: cells = black

#program lemma.
:- square(A,B,C,D), member(A), member(D), not member(B), not member(C).
:- square(A,B,C,D), member(B), member(C), not member(A), not member(D).

% Clockwise around the board, the colour changes from member to other at most once.
along(C,C+1)    :- box(T,L,B,R), T < B, C = 1000*T+(L..R-1).
along(C,C+1000) :- box(T,L,B,R), L < R, C = 1000*(T..B-1)+R.
along(C,C-1)    :- box(T,L,B,R), T < B, C = 1000*B+(L+1..R).
along(C,C-1000) :- box(T,L,B,R), L < R, C = 1000*(T+1..B)+L.

:- #count { A : along(A,B), member(A), not member(B) } > 1.
