%@ size 10x10
%@ setter numbers: 2..9 keep
%@ setter parts: 65%

#program shortcut.
% Every cell of a rectangle sees the number over a box without other numbers, and one of an L gets there by a turn.
spare(S,S,N-1) :- numbers(S,N).
spare(S,B,K-1) :- spare(S,A,K), K > 0, adj(A,B), not numbers(B).
claims(S,C)    :- spare(S,C,_), numbers(S,N), N\3 = 0.
claims(S,C)    :- spare(S,C,_), numbers(S,N), (|C/1000-S/1000|+1) * (|C\1000-S\1000|+1) <= N.
claims(S,C)    :- hidden(S), cell(C), not numbers(C).

#program setter.
:- hidden(S).
&no_single_cells.
