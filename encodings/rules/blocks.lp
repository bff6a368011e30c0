%! Blocks are not part of the board.
%@ clue blocks: blocks
