%@ genre Dominoes
%@ source classic
%@ reading The set need not be complete, and a "?" may be a number that stands nowhere else.
%@ size 7x8
%@ clue numbers: numbers
%@ answer parts: parts
%@ setter numbers: keep

&domino_tiling.
&distinct_dominoes.

#program redundant.
% Each domino shows a pair of its own or holds a "?". So in a full set no pair is left out.
&domino_faces(parts).
:- cells(N), #count { F : shows(F,_); C : numbers(C), not numbers(C,_) } < N/2.

#program setter.
&domino_numbers.
