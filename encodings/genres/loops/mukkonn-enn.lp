%@ genre Mukkonn Enn
%@ also mukkonn
%@ text Draw one loop through the centres of all[ white{blocks}] cells, without branches or crossings. A number stands
%@ text at one side of its cell. If the loop uses that side, it runs straight for that many steps from the cell and then
%@ text turns. If it does not, the number says nothing.
%@ source puzz.link
%! If the loop uses the side of a cell at which a number stands, it runs straight for exactly that many steps.
%@ needs square
%@ clue north, east, south, west: numbers
%@ answer lines: lines
%@ draw north: top
%@ draw east: right
%@ draw south: bottom
%@ draw west: left
%@ glyph quartered: line -.5,-.5 .5,.5 width .02; line -.5,.5 .5,-.5 width .02; chars ""

told(C,n,N) :- north(C,N).
told(C,e,N) :- east(C,N).
told(C,s,N) :- south(C,N).
told(C,w,N) :- west(C,N).
clued(C)    :- told(C,_,_).

&simple_loop.
&segments(clued).

:- told(C,D,N), arm(C,D,1,_), not arm(C,D,N,_).
:- told(C,D,N), arm(C,D,N+1,_).

#program picture.
&draw(quartered,C) :- clued(C).
