%! One line may go the other way around a 2×2 square, through cells that are unused.
%@ helper
%@ input lines: lines

% The sides of the square with A at its top left.
side(A,A,B; A,A,C; A,B,D; A,C,D) :- square(A,B,C,D).

% A straight step can bulge into two cells, and a corner can flip up into one.
free(A) :- square(A,B,C,D), lines(A,B), not lines(C), not lines(D).
free(A) :- square(A,B,C,D), lines(C,D), not lines(A), not lines(B).
free(A) :- square(A,B,C,D), lines(A,C), not lines(B), not lines(D).
free(A) :- square(A,B,C,D), lines(B,D), not lines(A), not lines(C).
free(A) :- square(A,B,C,D), lines(A,C), lines(C,D), not lines(B).
free(A) :- square(A,B,C,D), lines(B,D), lines(C,D), not lines(A).

{ taken(A) : free(A) } 1.

toggled(X,Y) :- taken(A), side(A,X,Y).

#show toggled/2.
