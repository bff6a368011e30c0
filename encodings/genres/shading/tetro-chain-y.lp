%@ genre Tetro Chain-Y
%@ also tetrochain
%@ text Shade some empty cells so that each connected group of them is a tetromino: it has four cells. All tetrominoes hang
%@ text together through corners, and two that touch at a corner differ in shape, even if one is turned or mirrored. A
%@ text number tells how many shaded cells lie in the direction of its arrow, up to the edge of the board.
%@ source puzz.link
%@ needs square
%@ clue arrows: pointers
%@ answer black: marks

&tetromino_chain.
&uncovered(arrows, black).
&pointer_counts(black).
