%! Place diagonal mirrors in some cells.
%@ genre Kin-Kon-Kan
%@ text Put one mirror, a diagonal of a cell, into each outlined region. Each letter shines a ray straight into the
%@ text grid, which turns at every mirror and must come out at the same letter. The number beside a letter tells how
%@ text many times its ray turns. Every mirror is hit by a ray.
%@ source classic
%@ reading A letter without a number sends its ray too, and may turn any number of times. puzz.link's checker skips it.
%@ needs square
%@ clue top-letter, bottom-letter, left-letter, right-letter: outside letters as lights
%@ clue sides: outside
%@ answer mirrors: symbols up down
%@ draw mirrors: up=slash down=backslash

{ mirrors(C,up); mirrors(C,down) } 1 :- cell(C).

&reject("the number at {O:cell} has no letter") :- sides(O), not lights(O).

&per_region(mirrors, count(1)).
&paired_lights.
&turn_counts.
&lit_mirrors.
&light_rays.

#program picture.
&draw(thin_line,link(P-Offset,P)) :- solved, ray(O,P,Offset), ray(O,Far,_), lights(Far), O < Far, cell(P), cell(P-Offset).

%@ rule light-rays
%! The rays of the letters, as `mirror-rays` exports them.
%@ helper
%@ clue top-letter, bottom-letter, left-letter, right-letter: outside letters as lights

stop(C) :- area(C), not cell(C).
&mirror_rays(lights, stop).

#show ray/3.

%@ rule paired-lights
%! The ray from a letter turns at the mirrors, and comes out at the same letter.
%@ clue top-letter, bottom-letter, left-letter, right-letter: outside letters as lights

&light_rays.

:- ray(O,P,_), not cell(P), lights(O,Letter), not lights(P,Letter).

%@ rule turn-counts
%! The number beside a letter tells how often its ray turns at a mirror.
%@ clue sides: outside
%@ answer mirrors: symbols up down

&light_rays.

:- sides(O,N), #count { C,Offset : ray(O,C,Offset), mirrors(C) } != N.

%@ rule lit-mirrors
%! Every mirror reflects the ray from a letter.
%@ answer mirrors: symbols up down

&light_rays.

:- mirrors(C), not ray(_,C,_).
