%@ genre Dominoes
%@ also Domino Hunt
%@ text Divide the board into dominoes of two cells, so that no two dominoes show the same pair of numbers.
%@ source classic
%@ reading The set need not be complete, and a "?" may be a number that stands nowhere else.
%@ clue numbers: numbers
%@ answer parts: parts

&domino_tiling.

#program plain.
&distinct_dominoes.

%@ rule distinct-dominoes
%! No two dominoes show the same pair of numbers.
%@ input domino: relation 2 = parts
%@ clue numbers: numbers
%@ requires domino: pairs

% Two cells that are joined to no third.
crowded(C) :- cell(C), #count { A,B : link(C,A,B), domino(A,B) } > 1.
whole(A,B) :- domino(A,B), not crowded(A), not crowded(B).

&distinct_faces(whole).

%@ rule distinct-faces
%! No two pairs domino(A,B) show the same numbers.
%@ helper
%@ input domino: relation 2

&domino_faces(domino).

face(F) :- shows(F,_).
:- face(F), #count { D : shows(F,D) } > 1.
