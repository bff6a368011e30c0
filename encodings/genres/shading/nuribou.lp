%! Two black bars that touch at a corner differ in length.
%@ genre Nuribou
%@ text Shade some empty cells so that each connected group of white cells holds exactly one number, which tells its size.
%@ text Every connected group of shaded cells is a straight bar, one cell wide. Two bars that touch at a corner differ
%@ text in length.
%@ source puzz.link
%@ needs square
%@ clue numbers: numbers
%@ answer black: marks

&shading.
&islands(-black).
&straight_groups(black).

&as_parts(black).
&part_runs(group).
length(C,N) :- width(C,N), height(C,1).
length(C,N) :- width(C,1), height(C,N).
:- diagonal(A,B), length(A,N), length(B,N).
