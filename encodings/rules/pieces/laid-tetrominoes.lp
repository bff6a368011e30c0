%! The parts that are tetrominoes. Rules that ask for them here share one grounding.
%@ helper
%@ input parts: parts

&tetromino_shapes.
&laid_pieces(shape, parts(parts)).

#show laid/2.  #show covers/2.  #show shaped/2.
