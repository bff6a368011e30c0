%@ genre Touching Pentominoes
%@ source LM 2017, rounds 4 and 7
%@ size 12x12
%@ setter dots: keep

&blocks.
&separate_parts.
&pentomino_set.
&touching_dots.
