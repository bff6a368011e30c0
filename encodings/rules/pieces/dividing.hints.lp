%@ rule domino-tiling
#program redundant.
:- cells(N), N\2 != 0.

%@ rule tetrominoes
#program redundant.
:- cells(N), N\4 != 0.
