%! From one end of the snake to the other, its cells hold the digits from 1 to {max} over and over.
%@ genre Numbered Snake
%@ text Fill a snake: a chain of cells joined by their edges that does not touch itself, not even at a corner. From one
%@ text end to the other it holds the digits from 1 to {max} over and over. A number beside the board tells how many
%@ text cells of the snake its row or column has.
%@ source LM 2017, round 6
%@ reading The snake has two cells or more.
%@ clue sides: outside
%@ param max: number 1.. = 4
%@ answer digits: digits 1..
%@ draw digits: shade
%@ caption max: Digits: 1–{max}

&snake_numbers.
&snake_shape(digits).
&line_counts(digits).

%@ rule snake-numbers
%! From one end of the snake to the other, its cells hold the digits from 1 to {max} over and over.
%@ helper
%@ param max: number 1..
%@ answer digits: digits

value(V) :- max(M), cells(N), V = 1..N, V <= M.

{ digits(C,V) : value(V) } 1 :- cell(C).

% Neighbours follow each other one way or the other, and the count never turns back. With two digits it cannot tell.
:- adj(A,B), digits(A,V), digits(B), max(M), not digits(B,V\M+1), not digits(B,(V+M-2)\M+1).
:- digits(C), adj(C,A), adj(C,B), A < B, digits(A,V), digits(B,V), max(M), M > 2.

head(C) :- digits(C,1), adj(C,B), digits(B,1\M+1), max(M), not digits(A) : adj(C,A), A != B.

:- not head(_).
