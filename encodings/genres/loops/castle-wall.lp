%@ genre Castle Wall
%@ also castle
%@ text Draw one loop through the centres of some cells. It neither crosses nor touches itself, and avoids the cells
%@ text with a thick frame. Of those, the white ones lie inside the loop, the black ones outside, and grey ones on
%@ text either side. A number with an arrow adds up the lengths of the loop's stretches that run in line with the arrow,
%@ text from there to the edge of the grid.
%@ source classic
%@ needs square
%@ clue walls: symbols white black grey
%@ clue arrows: pointers
%@ answer lines: lines
%@ glyph white-wall: tint white; outline width .09; chars "□"
%@ glyph grey-wall: tint light; outline width .09; chars "▒"
%@ glyph black-wall: tint black; outline width .09; chars "■"
%@ draw walls: white=white-wall grey=grey-wall black=black-wall

white(C) :- walls(C,white).
black(C) :- walls(C,black).

&reject("the arrow at {C:cell} stands on no wall") :- arrows(C), not walls(C).

&loops.
&one_line.
&avoids(walls).
&inside_and_outside(white, black).
&steps_ahead.

%@ rule inside-and-outside
%! The {inner} cells lie inside the loop, and the {outer} cells outside it.
%@ needs square
%@ input inner: cells
%@ input outer: cells
%@ input lines: lines
%@ requires lines: closed

% Going right from vertex to vertex, each line changes the side.
spot(1000*Y+X) :- box(T,L,B,R), Y = T..B-1, X = L..R-1.
within(K) :- spot(K), lines(K,K+1000), not within(K-1).
within(K) :- spot(K), not lines(K,K+1000), within(K-1).

:- inner(C), not within(C).
:- outer(C), within(C).
:- inner(C), lines(C).
:- outer(C), lines(C).

%@ rule steps-ahead
%! An arrow's number tells how many steps the lines take in line with it, from there to the edge of the board.
%@ needs square
%@ clue arrows: pointers
%@ input lines: lines

origin(C,D) :- arrows(C,D,_).
&rays_from(origin).
&exits(lines).

:- arrows(C,D,N), #count { B : ray(C,D,B), opposite(D,E), exit(B,E) } != N.
