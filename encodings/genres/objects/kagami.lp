%! Place diagonal mirrors in some cells.
%@ genre Kagami
%@ text Place diagonal mirrors in cells without a number. They do not touch, not even at a corner. Each reflects at
%@ text least one ray, with either side. A number beside the board is the strength of a laser. Its ray turns at mirrors,
%@ text and ends on a number in the board, which is the sum of the lasers that hit it. Rays may cross.
%@ source LM 2017, round 4
%@ reading Every ray ends on a target.
%@ clue sides: outside 1..
%@ clue numbers: numbers
%@ answer mirrors: symbols up down
%@ draw sides: laser
%@ draw numbers: circled
%@ draw mirrors: up=rising-mirror down=falling-mirror
%@ glyph rising-mirror: slash size .7 width .1
%@ glyph falling-mirror: backslash size .7 width .1

{ mirrors(C,up); mirrors(C,down) } 1 :- cell(C).

&empty_numbers(mirrors).
&no_touch(mirrors).
&laser_sums.
&used_mirrors.

%@ rule laser-sums
%! A number beside the board is a laser. Its ray turns at mirrors and must end on a number in the board,
%! which is the sum of the lasers that hit it.
%@ needs square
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

%@ rule used-mirrors
%! Every mirror reflects the ray of a laser.
%@ needs square
%@ clue sides: outside 1..
%@ clue numbers: numbers
%@ answer mirrors: symbols up down

&rays.

lit(C) :- ray(_,C,_), not numbers(C).

:- mirrors(C), not lit(C).

%@ glyph ray: through width .05 pen orange dashed
#program picture.
&draw(ray,link(P-Offset,P)) :- solved, ray(_,P,Offset).

%@ rule rays
%! ray(O,P,Offset): the ray of the laser O arrives at the position P, moving in steps of Offset. Numbers stop it.
%@ helper
%@ needs square
%@ clue sides: outside 1..
%@ clue numbers: numbers
%@ answer mirrors: symbols up down

&mirror_rays(sides, numbers).

#show ray/3.
