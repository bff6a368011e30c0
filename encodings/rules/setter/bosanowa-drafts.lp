% Few patterns of blocks allow a Bosanowa, and fewer allow a good one.

%@ rule bosanowa-blocks
%! Blocks, between which each cell can hold the sum of its differences.
%@ helper
%@ clue blocks: blocks

#program setter.
&scattered_blocks.
:- cells(N), #count { C : blocks(C) } > 2*N/5.

1 { value(C,1..10) } 1 :- cell(C), not blocks(C).
paired(A,B) :- edge(A,B), not blocks(A), not blocks(B).
&difference_sums(value, paired).
&varied_values(value).

% This follows, and shortens the search.
:- adj(A,B), value(A,V), value(B,W), W > 2*V.

%@ rule varied-values
%! Few neighbours have the same value, since those make whole areas of one number and its double.
%@ helper
%@ input value: relation 2

:- rows(R), cols(K), #count { A,B : edge(A,B), value(A,V), value(B,V) } > R*K/4.
:- cells(N), N > 8, #count { V : value(_,V) } < 5.
