%! The height and width of the rectangle around each number.
%@ helper
%@ needs square
%@ input parts: parts
%@ clue numbers: numbers

% The part runs from C in steps of Step as far as X.
arm(C,(1;1000),C)  :- numbers(C).
arm(C,Step,X+Step) :- arm(C,Step,X), X >= C, parts(X,X+Step).
arm(C,Step,X-Step) :- arm(C,Step,X), X <= C, parts(X-Step,X).

height(C,H) :- numbers(C), rows(Rows), H = 1..Rows, #count { X : arm(C,1000,X) } = H.
width(C,W)  :- numbers(C), cols(Cols), W = 1..Cols, #count { X : arm(C,1,X) } = W.

#show height/2.  #show width/2.
