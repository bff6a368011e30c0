%! Place a circle, a triangle or a square in some cells. A question mark stands for one of them.
%@ genre Hakoiri
%@ also Hakoiri-masashi
%@ text Put one circle, one triangle and one square into each outlined region. Equal shapes never touch, not even at a
%@ text corner. The cells with shapes form one connected area. [A question mark stands for any shape.{unknown}]
%@ source classic
%@ needs square
%@ answer shapes: symbols circle triangle square

&placing_shapes.
&shapes_per_region.
&no_equal_touch(shapes).
&connected(shapes).
