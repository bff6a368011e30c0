%@ size 7x7
%@ setter walls: 25%
%@ setter numbers: 0..7
%@ setter black: 35%

#program draft.
% Areas that stay within two steps of their number.
close(S,C) :- cell(S), Y = -2..2, X = |Y|-2..2-|Y|, C = S+1000*Y+X, cell(C).
room(S,B)  :- room(S,A), open(A,B), close(S,B), not black(B), not numbers(B).

:- room(S,A), open(A,B), not close(S,B), not black(B).
