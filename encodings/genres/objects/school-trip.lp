%! Each cell without a number is black, or half of a bed: a pillow and a foot that point at each other.
%@ genre School Trip
%@ also shugaku, Shugaku Ryoko no Yoru
%@ text Lay beds of two cells in the grid, each with a pillow in one half, and shade all the other cells without a
%@ text circle. An upright bed has its pillow in the lower half. A number tells how many of the cells that share a side
%@ text with it hold a pillow. The shaded cells form one connected area without any 2×2 square, and every bed shares a
%@ text side with that area.
%@ source classic
%@ needs square
%@ clue numbers: numbers 0..4
%@ answer pillows: directions
%@ answer feet: directions
%@ answer black: marks
%@ key marks black=B pillows=P:pillow feet=F:other-half-of-a-bed
%@ glyph pillow: turns; square .4 fill light width .04; chars "▫"
%@ glyph bed-foot: turns; line .25,-.3 .25,.3 width .04; chars "╶" "╷" "╴" "╵"
%@ draw numbers: circled
%@ draw pillows: pillow
%@ draw feet: bed-foot

1 { black(C); pillows(C,D) : step(C,D,_); feet(C,D) : step(C,D,_) } 1 :- cell(C), not numbers(C).

:- pillows(A,D), step(A,D,B), opposite(D,E), not feet(B,E).
:- feet(A,D), step(A,D,B), opposite(D,E), not pillows(B,E).

&no_pillow_on_top.
&beds_by_the_aisle.
&side_counts(pillows).
&no_2x2(black).
&connected(black).

#program picture.
&draw(frame,set(A,A)) :- pillows(A).
&draw(frame,set(A,B)) :- pillows(A,D), step(A,D,B).

%@ rule no-pillow-on-top
%! An upright bed has its pillow in the lower half.
%@ answer pillows: directions

:- pillows(_,s).

%@ rule beds-by-the-aisle
%! Every bed shares an edge with a black cell.
%@ needs square
%@ answer pillows: directions
%@ answer black: marks

by_aisle(A) :- adj(A,B), black(B).

:- pillows(A,D), step(A,D,B), not by_aisle(A), not by_aisle(B).
