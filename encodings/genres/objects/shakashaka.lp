%! Shade half of some cells, as a triangle.
%@ genre Shakashaka
%@ also Proof of Quilt
%@ text Shade half of some white cells, as a triangle that fills one corner. Every area that stays white must be a
%@ text rectangle, either upright or tilted by 45 degrees. A number tells how many of the cells that share a side with
%@ text it hold a triangle.
%@ source classic
%@ needs square
%@ clue blocks: blocks
%@ clue numbers: numbers on-blocks
%@ answer triangles: symbols nw ne se sw
%@ draw triangles: half

{ triangles(C,(nw;ne;se;sw)) } 1 :- cell(C).

&white_rectangles.
&block_counts(triangles).

%@ rule white-rectangles
%! Every white area is a rectangle, upright or tilted.
%@ needs square
%@ answer triangles: symbols nw ne se sw

#program plain.
along(nw,(n;w); ne,(n;e); se,(s;e); sw,(s;w)).
dark(C,Side) :- triangles(C,Corner), along(Corner,Side).

% The eight wedges round a vertex, clockwise. Each lies in a cell, and has the colour of one side of that cell.
wedge(0,sw,w; 1,sw,s; 2,nw,n; 3,nw,w; 4,ne,e; 5,ne,n; 6,se,s; 7,se,e).
white(P,I) :- wedge(I,Corner,Side), vertex(C,Corner,P), cell(C), not dark(C,Side).

% An area is a rectangle exactly if its outline has only right angles and straight ones: runs of two or four wedges.
later(I,(I+1)\8,(I+2)\8,(I+3)\8,(I+4)\8) :- I = 0..7.
begins(P,I) :- white(P,I), not white(P,(I+7)\8).

:- begins(P,I), later(I,A,_,_,_), not white(P,A).
:- begins(P,I), later(I,_,B,C,_), white(P,B), not white(P,C).
:- begins(P,I), later(I,_,B,_,D), white(P,B), white(P,D).
