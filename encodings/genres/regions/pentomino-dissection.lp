%! Divide the board into parts.
%@ genre Pentomino Dissection
%@ text Divide the white cells into the pentominoes {pieces}, which may be turned and mirrored. Each is used as often as
%@ text it is listed.
%@ source LM 2017, round 4

&blocks.
&cuts.
&pentomino_set.
