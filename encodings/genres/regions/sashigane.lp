%! Divide the board into Ls, one cell wide. A circle lies at the bend of an L, and its number tells the size. An arrow
%! lies at an end, and points to the bend.
%@ genre Sashigane
%@ text Divide the board into Ls: strips, one cell wide, that bend exactly once. A circle lies at the bend of its L, and
%@ text a number in it tells how many cells the L has. An arrow lies at an end of its L, and points to the bend. An L
%@ text may hold any of these clues, or none.
%@ source puzz.link
%@ needs square
%@ clue circles: numbers 1..
%@ clue arrows: directions
%@ answer parts: parts
%@ ensures parts: full
%@ draw circles: ?=empty-circle circled
%@ glyph empty-circle: circle .37 fill white; silent; chars "○"

&reject("the cell {C:cell} has both a circle and an arrow") :- circles(C), arrows(C).

% Every cell is a bend, or leads straight toward one.
1 { bend(C); toward(C,D) : step(C,D,_) } 1 :- cell(C).
:- toward(A,D), step(A,D,B), not toward(B,D), not bend(B).

entered(B,D) :- toward(A,D), step(A,D,B).
:- bend(C), opposite(D,E), D < E, not entered(C,D), not entered(C,E).
:- opposite(D,E), D < E, entered(C,D), entered(C,E).

parts(C)   :- cell(C).
parts(A,B) :- toward(C,D), leaving(C,D,A,B).

:- arrows(C,D), not toward(C,D).
:- arrows(C,D), entered(C,D).
:- circles(C), not bend(C).

% The Kth cell from a numbered bend, among those that lead in the direction D.
arm(S,D,0,S)   :- circles(S,_), opposite(D,_).
arm(S,D,K+1,A) :- arm(S,D,K,B), circles(S,N), K < N-1, step(A,D,B), toward(A,D).
:- circles(S,N), #count { C : arm(S,_,K,C), K > 0 } != N-1.
