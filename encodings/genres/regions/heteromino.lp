%! Divide the board into parts of three cells. Parts that share an edge differ in shape, or in how they are turned.
%@ genre Heteromino
%@ text Divide the white cells into connected parts of three cells. Two parts that share an edge differ in shape, or in
%@ text how they are turned.
%@ source puzz.link
%@ answer parts: parts

&blocks.
&tromino_shapes.
&tiling(shape).

:- edge(A,B), posed(A,F), posed(B,F), not parts(A,B).
