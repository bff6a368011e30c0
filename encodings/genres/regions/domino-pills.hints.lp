%@ size 7x8
%@ setter numbers: keep
%@ setter blocks: keep

#program layout.
&pill_board.

#program draft.
&pill_draft.
