%! A number beside the board is a laser. Its ray turns at mirrors and must end on a number in the board,
%! which is the sum of the lasers that hit it.
%@ clue sides: outside 1..
%@ clue numbers: numbers
%@ answer mirrors: symbols up down

&rays.

hits(O,C) :- ray(O,C,_), numbers(C).
told(O)   :- sides(O,_).
% A laser marked ? has any strength from 1, so it makes up for whatever is missing.
open(C)   :- hits(O,C), not told(O).

:- ray(O,P,_), not cell(P).
:- numbers(C,N), #sum { V,O : hits(O,C), sides(O,V); 1,O : hits(O,C), not told(O) } > N.
:- numbers(C,N), #sum { V,O : hits(O,C), sides(O,V) } < N, not open(C).

#program redundant.
:- sides(O), #count { C : hits(O,C) } != 1.
