%@ genre Touching Pentominoes
%@ source LM 2017, rounds 4 and 7
%@ size 12x12
%@ setter dots: keep 25%
%@ setter parts: 25%

&blocks.
&separate_parts.
&touching_dots.

#program plain.
&pentomino_set.

#program draft.
&touching_draft.
