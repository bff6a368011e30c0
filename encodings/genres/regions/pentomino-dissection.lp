%! Divide the board into parts.
%@ genre Pentomino Dissection
%@ source LM 2017, round 4

&blocks.
&cuts.
&pentomino_set.
