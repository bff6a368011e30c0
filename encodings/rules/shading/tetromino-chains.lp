% What the Tetro Chain genres share.

%@ rule unlike-at-corners
%! Two groups of {member} cells that are the same tetromino, however turned or mirrored, do not touch at a corner.
%@ example &unlike_at_corners(black).
%@ needs square
%@ input member: cells = black

&small_groups(member).

shaped(A+(0;B;C;D),Shape) :- placed(Shape,(B,C,D),A), Shape = (i;l;o;s;t).

:- diagonal(A,B), shaped(A,Shape), shaped(B,Shape), not member(C) : adj(A,C), adj(B,C).

%@ rule tetromino-chain
%! Shade tetrominoes that hang together through corners, at which no two of one shape meet.
%@ helper
%@ answer black: marks

&shading.
&group_size(black, size(4)).
&unlike_at_corners(black).
&corner_connected(black).
