%! Divide the board into parts of three cells. A number tells how many straight parts have a cell in its run.
%@ genre Tri-place
%@ also triplace
%@ text Divide the white cells into connected parts of three cells, which are straight or bent. A number on a block looks
%@ text along the white cells to its right or below it, up to the next block. It tells how many straight parts lie there,
%@ text wholly or with one cell.
%@ source puzz.link
%@ needs square
%@ clue across, down: numbers on-blocks
%@ answer parts: parts
%@ draw across: across-sum
%@ draw down: down-sum

&blocks.
&tromino_shapes.
&tiling(shape).

total((B,1),N)    :- across(B,N).
total((B,1000),N) :- down(B,N).
run((B,Step),B)      :- total((B,Step),_).
run((B,Step),C+Step) :- run((B,Step),C), cell(C+Step).

:- total((B,Step),N), #count { C : run((B,Step),C), shaped(C,"I"), not parts(C-Step,C) } != N.
