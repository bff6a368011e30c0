%! No star stands on a black cell.
%@ genre LITS Star Battle
%@ text Shade one tetromino, four cells joined by their edges, in each region. All black cells are connected, and no 2×2
%@ text square is all black. Tetrominoes of the same shape, turned or mirrored, share no edge. Place {quota} star(s) in
%@ text each row, each column and each region. Stars do not touch, not even at a corner. They stand on white cells.
%@ source LM 2017, round 3
%@ param stars: number as quota = 2
%@ answer black: marks
%@ answer stars: marks

&lits.
&star_battle.

:- black(C), stars(C).
