%! Divide the board into parts.
%@ genre Pentomino Dissection
%@ text Divide the [white cells{blocks}][board{!blocks}] into the pentominoes that are shown below, which may be turned
%@ text and mirrored. Each is used as often as it is shown.
%@ source LM 2017, round 4

&blocks.
&cuts.
&pentomino_set.
