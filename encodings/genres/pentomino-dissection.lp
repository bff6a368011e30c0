%! Divide the board into parts.
%@ genre Pentomino Dissection
%@ source LM 2017, round 4
%@ size 7x11
%@ solver --configuration=trendy
%@ setter blocks: keep

&blocks.
&cuts.
&pentomino_set.

#program layout.
&pentomino_outline.
