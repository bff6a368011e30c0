%! Every group of black cells crosses a thick line.
%@ genre Tetro Chain-CTB
%@ also tetroctb
%@ text Shade some cells so that each connected group of them is a tetromino: it has four cells. All tetrominoes hang
%@ text together through corners, and two that touch at a corner differ in shape, even if one is turned or mirrored.
%@ text Every tetromino crosses a thick line. A number tells how many cells of its region are shaded.
%@ source puzz.link
%@ needs square
%@ answer black: marks

&tetromino_chain.
&region_counts(black).
&dividers.

crossing((A;B)) :- thick(A,B), black(A), black(B).
crossing(B)     :- crossing(A), adj(A,B), black(B).
:- black(C), not crossing(C).
