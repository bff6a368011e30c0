%@ size 7x8
%@ setter numbers: keep

#program shortcut(square).
% Every pair that is joined is a whole domino.
&distinct_faces(parts).

#program redundant.
% Each domino shows a pair of its own or holds a "?". So in a full set no pair is left out.
&domino_faces(parts).
:- cells(N), #count { F : shows(F,_); C : numbers(C), not numbers(C,_) } < N/2.

#program setter.
&domino_numbers.
