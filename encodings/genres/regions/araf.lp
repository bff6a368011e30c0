%! Divide the board into parts that hold two numbers each. The size of a part lies strictly between them.
%@ genre Araf
%@ text Divide the board into connected parts that hold two numbers each. A part has more cells than one of its numbers
%@ text says, and fewer than the other.
%@ source puzz.link
%@ clue numbers: numbers
%@ answer parts: parts
%@ draw numbers: circled

% A part belongs to its greater number. A hidden one counts as greater, and of two hidden ones the earlier.
hidden(S)   :- numbers(S), not numbers(S,_).
claims(S,S) :- numbers(S).
&claimed_parts(claims).

:- owns(S,S), #count { C : owns(S,C), numbers(C), C != S } != 1.
:- owns(S,C), hidden(C), not hidden(S).
:- owns(S,C), hidden(C), C < S.

lesser(S,N) :- owns(S,C), numbers(C,N), C != S.
:- owns(S,S), numbers(S,N), #count { C : owns(S,C) } >= N.
:- lesser(S,N), not hidden(S), #count { C : owns(S,C) } <= N.
:- lesser(S,N), hidden(S), #count { C : owns(S,C) } = N.

#program plain.
claims(S,C) :- numbers(S), cell(C).
