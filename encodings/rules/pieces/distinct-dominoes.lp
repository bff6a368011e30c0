%! No two dominoes show the same pair of numbers.
%@ input domino: relation 2 = parts
%@ clue numbers: numbers

&domino_faces(domino).
face(F) :- shows(F,_).

:- face(F), #count { D : shows(F,D) } > 1.
