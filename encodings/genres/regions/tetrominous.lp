%@ genre Tetrominous
%@ text Divide the[ white{blocks}] cells into tetrominoes: connected parts of four cells. Two of the same shape share no
%@ text edge, even if one is turned or mirrored. A letter names the shape of its tetromino, which may hold any number of
%@ text letters.[ Some borders are printed{walls}.]
%@ source puzz.link

&blocks.
&tetromino_shapes.
&lettered_shapes(shape).
&parting_walls.
