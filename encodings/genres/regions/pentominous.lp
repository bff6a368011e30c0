%@ genre Pentominous
%@ text Divide the[ white{blocks}] cells into pentominoes: connected parts of five cells. Two of the same shape share no
%@ text edge, even if one is turned or mirrored. A letter names the shape of its pentomino, which may hold any number of
%@ text letters.[ Some borders are printed{walls}.]
%@ source puzz.link

&blocks.
&pentomino_shapes.
&lettered_shapes(shape).
&parting_walls.
