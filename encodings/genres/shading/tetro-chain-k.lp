%@ genre Tetro Chain-K
%@ also tetrochaink
%@ text Shade some cells so that each connected group of them is a tetromino: it has four cells. All tetrominoes hang
%@ text together through corners, and two that touch at a corner differ in shape, even if one is turned or mirrored. Of
%@ text the cells that a black dot touches, more than half are shaded. At a grey dot exactly half are, and at a white
%@ text dot fewer.
%@ source puzz.link
%@ needs square
%@ answer black: marks

&tetromino_chain.
&majority_dots(black).
