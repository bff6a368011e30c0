%! Divide the board into parts that hold one compass each. A number tells how many cells of the part lie further that
%! way than the compass.
%@ genre Compass
%@ text Divide the[ white{blocks}] cells into connected parts that hold one compass each. The number at the top of a
%@ text compass tells how many cells of its part lie in higher rows, in whatever column. The numbers at the right, the
%@ text bottom and the left count likewise in their directions.
%@ source puzz.link
%@ needs square
%@ clue compasses: marks
%@ clue north, east, south, west: numbers
%@ answer parts: parts
%@ draw compasses: quartered
%@ draw north: top
%@ draw east: right
%@ draw south: bottom
%@ draw west: left
%@ glyph quartered: line -.5,-.5 .5,.5 width .02; line -.5,.5 .5,-.5 width .02; chars "×"

&blocks.
claims(S,S) :- compasses(S).
&claimed_parts(claims).

numbered(C) :- north(C).
numbered(C) :- east(C).
numbered(C) :- south(C).
numbered(C) :- west(C).
&reject("the number at {C:cell} is in no compass") :- numbered(C), not compasses(C).

:- north(S,N), #count { C : owns(S,C), C/1000 < S/1000 } != N.
:- east(S,N),  #count { C : owns(S,C), C\1000 > S\1000 } != N.
:- south(S,N), #count { C : owns(S,C), C/1000 > S/1000 } != N.
:- west(S,N),  #count { C : owns(S,C), C\1000 < S\1000 } != N.

#program plain.
claims(S,C) :- compasses(S), cell(C), not compasses(C).
