%! Divide the board into parts that have a white and a grey half. Each half is connected, and the two have the same
%! shape. A number tells the size of its half.
%@ genre Double Choco
%@ also dbchoco
%@ text Divide the board into parts. Each consists of one connected group of white cells and one of grey cells, which
%@ text have the same shape; one may be turned or mirrored. A number tells how many cells of its own colour its part
%@ text has. A part may hold any number of numbers, or none.
%@ source puzz.link
%@ needs square
%@ clue grey: marks
%@ clue numbers: numbers 1..
%@ answer parts: parts
%@ draw grey: grey

unlike(A,B; B,A) :- edge(A,B), grey(A), not grey(B).
unlike(A,B; B,A) :- edge(A,B), grey(B), not grey(A).

#program plain.
claims(S,C) :- cell(S), cell(C), S <= C.
&claimed_parts(claims).

% The half with the part's first cell is copied onto the rest of the part.
alike(C)   :- cell(C).
alike(A,B) :- parts(A,B), not unlike(A,B).
half(S,S)  :- owns(S,S).
half(S,B)  :- half(S,A), alike(A,B).
half(S,A)  :- half(S,B), alike(A,B), S < A.
room(S,C)  :- cell(S), cell(C), S < C.
&turned_copies(half, room).

:- copy(S,C), not owns(S,C).
:- copy(S,C), grey(S), grey(C).
:- copy(S,C), not grey(S), not grey(C).
:- owns(S,C), not half(S,C), not copy(S,C).

&sized_parts(numbers, alike, owns(counted)).
