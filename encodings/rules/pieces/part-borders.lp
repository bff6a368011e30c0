% Where the borders of parts run.

%@ rule no-four-corners
%! Borders between parts do not cross: four of them never meet at a corner.
%@ input parts: parts

:- square(A,B,C,D), parts(A), parts(B), parts(C), parts(D),
   not parts(A,B), not parts(B,A), not parts(A,C), not parts(C,A),
   not parts(B,D), not parts(D,B), not parts(C,D), not parts(D,C).

%@ rule parting-walls
%! The two cells beside a printed border do not lie in one part.
%@ input parts: parts
%@ clue walls: points edge
%@ draw walls: wall

:- walls(A,B), parts(A,B).

%@ rule border-counts
%! A number lies in a part, and tells how many sides of its cell are on that part's outline.
%@ needs directions
%@ input parts: parts
%@ clue numbers: numbers 0..4

:- numbers(C), not parts(C).
:- numbers(C,N), #count { A,B : link(C,A,B), parts(A,B) } != 4-N.

%@ rule vertex-borders
%! It exports border(K,D): a border between two cells leaves the vertex K in the direction D.
%@ helper
%@ example &vertex_borders.  :- corner(K), not border(K,_).
%@ needs square
%@ input parts: parts

border(K,D) :- post_leaving(K,D,P,Q), separates(P,Q,A,B), edge(A,B), not parts(A,B).

#show border/2.

%@ rule straight-cuts
%! Divide the board into parts. A border neither ends nor turns inside the board, except that it may turn at a {bends}.
%! Borders may cross, but not there. It exports border(K,D), as `vertex-borders` does.
%@ helper
%@ example &straight_cuts(dots).
%@ needs square
%@ input bends: relation 1
%@ answer parts: parts

&reject("cuts cannot run around the block at {C:cell}") :- area(C), not cell(C).

% An even number of borders meets at each inner corner, so the parts can be chequered and no border lies inside one.
&cuts.
&vertex_borders.

:- corner(K), not bends(K), border(K,D), opposite(D,E), not border(K,E).
:- corner(K), bends(K), border(K,D), #count { E : border(K,E), E != D } != 1.

#show border/2.

%@ rule sorted-parts
%! Each part holds a {member} cell, and all sort(C,Sort) in it are of one sort.
%@ helper
%@ example &cuts.  &sorted_parts(circles, circles).
%@ input member: cells
%@ input sort: relation 2
%@ input parts: parts

joins(A,B; B,A) :- parts(A,B).
&spread(member, joins).
:- parts(C), not reached(C).

holds(C,S) :- sort(C,S).
holds(B,S) :- holds(A,S), joins(A,B).
:- holds(C,S), holds(C,T), S < T.

%@ rule unlike-at-walls
%! The two cells beside a printed border have different digits.
%@ input digits: digits
%@ clue walls: points edge
%@ draw walls: wall

:- walls(A,B), digits(A,V), digits(B,V).
