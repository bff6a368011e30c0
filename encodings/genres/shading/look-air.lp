%! A number tells how many of its own cell and the four beside it are black. Two black squares of one size never face
%! each other along a row or column with only white cells between them.
%@ genre Look-Air
%@ also Rukkuea
%@ text Shade some cells so that every connected group of shaded cells is a filled square. A number tells how many cells
%@ text are shaded among its own and those that share an edge with it. Two squares of the same size never face each
%@ text other along a row or column with only white cells between them.
%@ source puzz.link
%@ needs square
%@ clue numbers: numbers 0..5
%@ answer black: marks

&shading.
&square_groups(black).

cross(C,C) :- cell(C).
cross(C,B) :- adj(C,B).
&window_counts(numbers, cross, black).

&as_parts(black).
&part_runs(group).
&first_seen(width).
:- width(A,N), D = (e;s), step(A,D,B), not black(B), meets(B,D,N).
