%! No line can be shortened, or have a corner moved down, by way of unused cells.
%@ helper
%@ needs square
%@ input ends: cells
%@ input lines: lines

% corner(C,H,V): the line leaves C by the offsets H and V, so C+H+V is the cell in its bend.
corner(C,1,1000)   :- lines(C,C+1), lines(C,C+1000).
corner(C,-1,1000)  :- lines(C-1,C), lines(C,C+1000).
corner(C,1,-1000)  :- lines(C,C+1), lines(C-1000,C).
corner(C,-1,-1000) :- lines(C-1,C), lines(C-1000,C).

% No line runs along three sides of a square.
:- corner(C,1,V), corner(C+1,-1,V).
:- corner(C,H,1000), corner(C+1000,H,-1000).

% So the cell in a bend is an end, the same kind of corner, or unused. A corner cannot move down to an unused one.
:- corner(C,H,1000), not ends(C+H+1000), not corner(C+H+1000,H,1000).

% That leaves a U whose floor could be lifted. floor(C): it has come east to C with nothing above it.
floor(C+1) :- corner(C,1,-1000), not lines(C-999).
floor(C+1) :- floor(C), lines(C,C+1), not lines(C-999).

:- floor(C), corner(C+1,-1,-1000).

#program redundant.
:- corner(C,H,-1000), not ends(C+H-1000), not corner(C+H-1000,H,-1000), lines(C+H-1000).

%@ rule detour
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
