% Parts that are rectangles.

%@ rule rectangles
%! Divide the board into rectangles.
%@ needs square
%@ answer parts: parts

&cuts.

% Where a part turns a corner, it fills the whole 2×2 square. A is the turning cell, and Across and Down point inwards.
joined(A,B-A) :- parts(A,B).
joined(B,A-B) :- parts(A,B).

:- joined(A,Across), joined(A,Down), |Across| = 1, |Down| = 1000, not joined(A+Across,Down).
:- joined(A,Across), joined(A,Down), |Across| = 1, |Down| = 1000, not joined(A+Down,Across).

%@ rule one-number-each
%! Each rectangle holds exactly one number.
%@ needs square
%@ input parts: parts
%@ clue numbers: numbers

&one_seed_each(numbers, parts).

%@ rule one-seed-each
%! Each rectangle holds exactly one {seeds} cell.
%@ helper
%@ example &rectangles.  &one_seed_each(circles).
%@ needs square
%@ input seeds: cells = numbers
%@ input parts: parts

&ragged_parts(parts).
boxed(C) :- parts(C), not ragged(C).

% A seed stands on C or left of it in its rectangle; or else in a row above.
in_row(C) :- seeds(C).
in_row(B) :- in_row(A), step(A,e,B), parts(A,B).
seen(C)   :- in_row(C).
seen(B)   :- seen(A), step(A,s,B), parts(A,B).

:- boxed(C), not seen(C), not parts(C,_).
:- boxed(A), in_row(A), step(A,e,B), parts(A,B), seeds(B).
:- boxed(A), seen(A), step(A,s,B), parts(A,B), in_row(B).

%@ rule rectangle-sides
%! It exports height(C,H) and width(C,W) for each number whose part is a rectangle.
%@ helper
%@ needs square
%@ input parts: parts
%@ clue numbers: numbers

&ragged_parts(parts).

% The part runs from C in steps of Step as far as X.
arm(C,(1;1000),C)  :- numbers(C).
arm(C,Step,X+Step) :- arm(C,Step,X), X >= C, parts(X,X+Step).
arm(C,Step,X-Step) :- arm(C,Step,X), X <= C, parts(X-Step,X).

boxed(C)    :- numbers(C), parts(C), not ragged(C).
height(C,H) :- boxed(C), H = #count { X : arm(C,1000,X) }.
width(C,W)  :- boxed(C), W = #count { X : arm(C,1,X) }.

#show height/2.  #show width/2.
