%@ genre LITS
%@ also Nuruomino
%@ text Shade one tetromino, four cells joined by their edges, in each region. All black cells are connected, and no 2×2
%@ text square is all black. Tetrominoes of the same shape, turned or mirrored, share no edge.
%@ source classic
%@ answer black: marks

&shading.
&region_tetrominoes(black).
&unlike_neighbours(black).
&no_2x2(black).
&apart_at_walls(black).

#program plain.
&connected(black).

%@ rule region-tetrominoes
%! The {member} cells of each region form one tetromino, and there are no others.
%@ input member: cells = black
%@ clue regions: regions

&tetromino_fits(member).

region(R) :- regions(_,R).

:- region(R), not shaped(R,_).
:- crowded(R).
:- member(C), not regions(C).

%@ rule unlike-neighbours
%! Where the {member} cells of two regions are the same tetromino, even turned or mirrored, they share no edge.
%@ input member: cells = black
%@ clue regions: regions

&tetromino_fits(member).
&meeting_regions(member).

:- meet(R,Q), shaped(R,S), shaped(Q,S), not crowded(R), not crowded(Q).

%@ rule apart-at-walls
%! The two cells beside a wall are not both {member} cells.
%@ input member: cells = black
%@ clue walls: points edge
%@ draw walls: wall

:- walls(A,B), member(A), member(B).

%@ rule tetromino-fits
%! It exports shaped(R,S) for the tetrominoes among the {member} cells of a region, and crowded(R) if it has more than
%! four such cells.
%@ helper
%@ needs square
%@ input member: cells = black
%@ clue regions: regions

&tetromino_forms.

region(R)   :- regions(_,R).
shaped(R,S) :- regions(A,R), form(S,B,C,D), regions(A+B,R), regions(A+C,R), regions(A+D,R),
               member(A), member(A+B), member(A+C), member(A+D).
crowded(R)  :- region(R), #count { C : regions(C,R), member(C) } > 4.

#show shaped/2.  #show crowded/1.
