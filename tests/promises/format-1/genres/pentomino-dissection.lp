%! Divide the board into parts.
%@ genre Pentomino Dissection
%@ source LM 2017, round 4
%@ size 8x10
%@ solver --configuration=trendy
%@ setter blocks: keep 25%

&blocks.
&cuts.
&pentomino_set.

#program layout.
&pentomino_outline.
