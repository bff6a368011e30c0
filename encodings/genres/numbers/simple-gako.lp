%! Every cell holds a digit, which tells how often it occurs in the cell's row and column together.
%@ genre Simple Gako
%@ also simplegako
%@ text Write a number in every cell. It tells in how many cells of its row and its column together that number stands,
%@ text counting its own cell once.
%@ source puzz.link
%@ answer digits: digits 1..

{ digits(C,1..Rows+Cols-1) } 1 :- cell(C), rows(Rows), cols(Cols).

cross(A,B) :- line(L,A), line(L,B).

:- cell(C), not digits(C).
:- digits(C,V), #count { B : cross(C,B), digits(B,V) } != V.
