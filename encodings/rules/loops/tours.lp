% Single loops, and where they must go.

%@ rule loop-through
%! Draw one loop, without branches or crossings, through every {stops} cell.
%@ helper
%@ example &loop_through(circles).
%@ input stops: cells
%@ answer lines: lines

&loops.
&one_line(sure(start)).
&visits(stops).

%@ rule loop-or-black
%! Shade some cells, but no {clue} cell. One loop passes through exactly the cells that are neither.
%@ helper
%@ example &loop_or_black(numbers).  &no_adjacent(black).
%@ input clue: cells = null
%@ answer lines: lines
%@ answer black: marks

{ black(C) } :- cell(C), not clue(C).

&loops.
&one_line.

:- cell(C), not clue(C), not black(C), not lines(C).
:- black(C), lines(C).
:- clue(C), lines(C).

%@ rule all-visited
%! A line passes through every cell.
%@ input lines: lines

:- cell(C), not lines(C).

%@ rule all-posts-visited
%! The line along the sides of the cells passes through every corner of a cell.
%@ needs square
%@ input fence: fence

:- cell(C), vertex(C,_,P), not fence(P).

%@ rule closed-walls
%! No line crosses a wall.
%@ clue walls: points edge
%@ input lines: lines
%@ draw walls: wall

:- walls(A,B), lines(A,B).

%@ rule outside-loop
%! Every {member} cell lies outside the loop: no line passes through it, and lines do not enclose it.
%@ needs square
%@ input member: cells = black
%@ input lines: lines

&outer_posts(lines).

:- member(C), lines(C).
:- member(C), vertex(C,nw,P), not free(P).

%@ rule outer-posts
%! It exports free(P) for the vertices that can be reached from the edge of the board without crossing a line.
%@ helper
%@ example &outer_posts.  :- numbers(C), vertex(C,nw,P), free(P).
%@ needs square
%@ input lines: lines

crossed(C,D) :- leaving(C,D,A,B), lines(A,B).

free(P; Q) :- side(C,D,P,Q), not ahead(C,D,_).
free(Q)    :- free(P), side(C,D,P,Q), not crossed(C,D).
free(P)    :- free(Q), side(C,D,P,Q), not crossed(C,D).

#show free/1.
