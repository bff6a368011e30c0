%! The two cells beside a wall are not both {member} cells.
%@ input member: cells = black
%@ clue walls: points edge
%@ draw walls: wall
%@ setter walls: none

:- walls(A,B), member(A), member(B).
