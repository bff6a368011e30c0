%! The numbers in a cell are the weights, in any order, of the groups of {member} cells in the ring around it.
%! A cell weighs 1, or as much as the digit in it. A cell with numbers is never a {member} cell.
%@ input member: cells = black
%@ input mass: digits = digits
%@ clue tapa: clusters

weight(C,A,1) :- tapa(C), touch(C,A), member(A), not mass(A).
weight(C,A,M) :- tapa(C), touch(C,A), member(A), mass(A,M).

&ring_groups(weight).
:- tapa(C), member(C).
