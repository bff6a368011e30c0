%! The numbers in a cell are the sizes, in any order, of the groups of {member} cells in the ring around it.
%! A 0 means that there is none, and the cell itself is never a {member} cell.
%@ input member: cells = black
%@ clue tapa: clusters

weight(C,A,1) :- tapa(C), touch(C,A), member(A).

&ring_groups(weight).
:- tapa(C), member(C).
