%! Each dot lies halfway between two {member} cells.
%@ input member: cells = stars
%@ clue dots: points center edge corner
%@ needs square

halfway(A,B) :- dots(A,B), member(C), C < A+B-C, member(A+B-C).

:- dots(A,B), not halfway(A,B).
