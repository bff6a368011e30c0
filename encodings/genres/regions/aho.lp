%! Divide the board into parts that hold one number each, which tells their size. A part is an L if its size is a
%! multiple of 3, and a rectangle otherwise.
%@ genre Aho-ni-Narikire
%@ text Divide the board into parts that hold one number each. The number tells how many cells its part has. If that is
%@ text a multiple of 3, the part is an L: a rectangle that lacks a smaller rectangle at one corner. Any other part is
%@ text a rectangle.
%@ source puzz.link
%@ needs square
%@ clue numbers: numbers 1..
%@ answer parts: parts

claims(S,S) :- numbers(S).
&claimed_parts(claims).
&window_counts(numbers, owns, cell).

hidden(S) :- numbers(S), not numbers(S,_).
bent(S)   :- numbers(S,N), N\3 = 0.
bent(S)   :- hidden(S), cells(N), K = 1..N/3, #count { C : owns(S,C) } = 3*K.

% An L is a part with just one inner corner.
&ragged_parts.
:- owns(S,C), notch(C), not bent(S).
:- bent(S), #count { C,D : owns(S,C), notch(C,D) } != 1.

#program plain.
claims(S,C) :- numbers(S), cell(C), not numbers(C).
