%! Thick lines and black cells divide the white cells into areas. An area has at most one number, which tells how many
%! black cells share an edge with it.
%@ genre Kuromenbun
%@ text Shade some cells without a number. The thick lines and the black cells divide the white cells into areas, of
%@ text which none has two numbers. A number tells how many black cells share an edge with its area, across a thick line
%@ text or not.
%@ source puzz.link
%@ clue numbers: numbers
%@ clue walls: points edge
%@ answer black: marks
%@ draw walls: wall

&shading.
&empty_numbers(black).

open(A,B; B,A) :- edge(A,B), not walls(A,B).
room(S,S)      :- numbers(S).
shore(S,B)     :- room(S,A), adj(A,B), black(B).

:- room(S,A), open(A,B), numbers(B), B != S.
:- numbers(S,N), #count { B : shore(S,B) } != N.

#program plain.
room(S,B) :- room(S,A), open(A,B), not black(B), not numbers(B).
