%! The numbers Low <= High that each domino(A,B) shows, as shows((Low,High),(A,B)).
%@ helper
%@ input domino: relation 2
%@ clue numbers: numbers

&numbered_cells.

shows((M,N),(A,B)) :- domino(A,B), numbers(A,M), numbers(B,N), M <= N.
shows((N,M),(A,B)) :- domino(A,B), numbers(A,M), numbers(B,N), M > N.

#show shows/2.
