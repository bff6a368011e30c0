%! Some cells hold a stretch of an arrow. Each arrow runs straight out from a number, and each number has an arrow.
%@ genre Wall Logic
%@ text Draw one or more straight arrows out from each number, along its row or its column. Arrows do not cross or
%@ text overlap, and enter no cell with a clue and no black cell. A number tells how many cells its arrows cover
%@ text together.
%@ source classic
%@ reading Cells may stay empty, and a `?` has an arrow too. puzz.link's checker lets a `?` go without one.
%@ needs square
%@ clue numbers: numbers 1..
%@ answer rays: directions
%@ glyph shaft: turns; line -.5,0 .5,0 width .07; chars "→" "↓" "←" "↑"
%@ glyph shaft-end: turns; line -.5,0 .1,0 width .07; polygon .05,-.16 .35,0 .05,.16 fill ink; chars "→" "↓" "←" "↑"
%@ draw rays: none

&blocks.

{ rays(C,D) : step(_,D,C) } 1 :- cell(C), not numbers(C).

:- rays(B,D), step(A,D,B), not rays(A,D), not numbers(A).
:- numbers(A), not rays(B,D) : step(A,D,B).

&ray_totals.

#program picture.
goes_on(A)           :- rays(A,D), step(A,D,B), rays(B,D).
&draw(shaft,C,D)     :- rays(C,D), goes_on(C).
&draw(shaft_end,C,D) :- rays(C,D), not goes_on(C).

%@ rule ray-totals
%! A number tells how many cells the arrows from it cover together.
%@ needs square
%@ clue numbers: numbers 1..
%@ answer rays: directions

arm(C,D,B) :- numbers(C), step(C,D,B), rays(B,D).
arm(C,D,B) :- arm(C,D,A), step(A,D,B), rays(B,D).

:- numbers(C,N), #count { B : arm(C,_,B) } != N.
