%@ genre Tetromino Dots
%@ source LM 2017, tie-break
%@ reading A dot on an edge gives each cell a half and one on a corner a quarter; a tetromino's shares add up to 1.
%@ size 8x8
%@ setter dots: keep

&blocks.
&tetrominoes.
&dot_shares.
&unlike_tetrominoes.
