%@ size 10x10
%@ setter walls: keep

#program draft.
% Generated parts have two to four cells.
&small_shapes.
short((N,S),Y,X) :- shape((N,S),Y,X), 1 < N < 5.
&tiling(short).
