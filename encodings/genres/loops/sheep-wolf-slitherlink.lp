%@ genre Sheep Wolf Slitherlink
%@ also swslither, Sheep and Wolves
%@ text Draw one loop along the sides of the cells. It neither touches nor crosses itself. A number tells how many sides
%@ text of its cell the loop runs along. Each sheep (a white circle with an S) is inside the loop, and each wolf (a
%@ text black circle with a W) is outside.
%@ source puzz.link
%! The sheep are inside the loop, and the wolves outside.
%@ needs square
%@ clue animals: symbols sheep wolf
%@ clue numbers: numbers
%@ answer fence: fence
%@ draw animals: sheep=sheep wolf=wolf
%@ glyph sheep: circle .33 fill white; text "S" size .42; chars "S"
%@ glyph wolf: circle .33 fill ink; text "W" size .42; chars "W"

&reject("the cell {C:cell} has both an animal and a number") :- animals(C), numbers(C).

&slitherlink.

behind(B) :- ahead(A,e,B), inside(A).
inside(C) :- side(C,w,P,Q), fence(P,Q), not behind(C).
inside(C) :- side(C,w,P,Q), not fence(P,Q), behind(C).

:- animals(C,sheep), not inside(C).
:- animals(C,wolf), inside(C).
