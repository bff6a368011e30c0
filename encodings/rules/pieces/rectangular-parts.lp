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

% A number stands on C or left of it in its rectangle; or else in a row above.
in_row(C)   :- numbers(C).
in_row(C+1) :- in_row(C), parts(C,C+1).
seen(C)     :- in_row(C).
seen(B)     :- seen(A), parts(A,B), B = A+1000.

:- cell(C), not seen(C), not parts(C,C+1), not parts(C,C+1000).
:- in_row(A), parts(A,B), B = A+1, numbers(B).
:- seen(A), parts(A,B), B = A+1000, in_row(B).

%@ rule rectangle-sides
%! The height and width of the rectangle around each number.
%@ helper
%@ needs square
%@ input parts: parts
%@ clue numbers: numbers

% The part runs from C in steps of Step as far as X.
arm(C,(1;1000),C)  :- numbers(C).
arm(C,Step,X+Step) :- arm(C,Step,X), X >= C, parts(X,X+Step).
arm(C,Step,X-Step) :- arm(C,Step,X), X <= C, parts(X-Step,X).

height(C,H) :- numbers(C), H = #count { X : arm(C,1000,X) }.
width(C,W)  :- numbers(C), W = #count { X : arm(C,1,X) }.

#show height/2.  #show width/2.
