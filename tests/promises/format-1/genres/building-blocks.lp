%@ genre Building Blocks
%@ source LM 2017, finals
%@ reading The booklet has no rules for it: pieces are turned but not mirrored, and no letter repeats in a line.
%@ size 9x9
%@ answer letters: letters
%@ setter regions: 3..4

&distinct_lines(letters).

#program plain.
&block_pieces.

#program draft.
&piece_draft.
