%@ genre Dominoes
%@ also Domino Hunt
%@ source classic
%@ reading The set need not be complete, and a "?" may be a number that stands nowhere else.
%@ clue numbers: numbers
%@ answer parts: parts

&domino_tiling.
&distinct_dominoes.

%@ rule distinct-dominoes
%! No two dominoes show the same pair of numbers.
%@ input domino: relation 2 = parts
%@ clue numbers: numbers

&domino_faces(domino).
face(F) :- shows(F,_).

:- face(F), #count { D : shows(F,D) } > 1.
