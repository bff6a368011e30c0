%@ genre Domino Pills
%@ source LM 2017, round 3
%@ size 7x8
%@ setter numbers: keep
%@ setter blocks: keep

&blocks.

#program plain.
&bars.
&domino_set.
&pill_values.

#program layout.
&pill_board.

#program draft.
&pill_draft.
