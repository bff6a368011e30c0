%! Divide the board with diagonals of cells without a number. Each area holds each of the board's numbers exactly once.
%@ genre Slash Pack
%@ also slashpack
%@ text Draw a diagonal in some cells without a number, from corner to corner. The diagonals divide the board into
%@ text areas, and each has different areas on its two sides. Every area holds each number that occurs on the board
%@ text exactly once. [A question mark stands for one of these numbers.{numbers=?}]
%@ source puzz.link
%@ needs square
%@ clue numbers: numbers
%@ answer diagonals: symbols up down
%@ draw diagonals: up=slash down=backslash

{ diagonals(C,up); diagonals(C,down) } 1 :- cell(C), not numbers(C).

sort(N) :- numbers(_,N).
value(C,N) :- numbers(C,N).
1 { value(C,N) : sort(N) } 1 :- numbers(C), not numbers(C,_).

% An area is a set of sides of cells. Two sides of a cell are joined at their corner unless a diagonal ends there.
ends(up,(n;s); down,(e;w)).
nook(C,Slope,(A,B),(X,Y)) :- ends(Slope,D), clockwise(D,E), leaving(C,D,A,B), leaving(C,E,X,Y).
joins(P,Q; Q,P)           :- nook(C,Slope,P,Q), not diagonals(C,Slope).

% It belongs to its least number.
greater(N)    :- sort(M), sort(N), M < N.
owns(S,(A,B)) :- value(S,N), not greater(N), leaving(S,n,A,B).
owns(S,Q)     :- owns(S,P), joins(P,Q), near(S,Q).
:- owns(S,P), joins(P,Q), not near(S,Q).
:- leaving(_,_,A,B), #count { S : owns(S,(A,B)) } != 1.
:- diagonals(C,Slope), nook(C,Slope,P,Q), owns(S,P), owns(S,Q).

holds(S,C) :- numbers(C), leaving(C,n,A,B), owns(S,(A,B)).
:- holds(S,S), sort(N), #count { C : holds(S,C), value(C,N) } != 1.

#program plain.
near(S,(A,B)) :- numbers(S), leaving(_,_,A,B).
