% Tapa's clues: the groups in the ring around a cell.

%@ rule tapa-clues
%! The numbers in a cell are the sizes, in any order, of the groups of {member} cells in the ring around it.
%! A 0 means that there is none, and the cell itself is never a {member} cell.
%@ text A clue cell is never a {member} cell. Its numbers are the lengths, in any order, of the runs of {member} cells
%@ text in the ring of cells that touch it, with at least one other cell between two runs. [Around a 0 there is
%@ text none.{tapa=0}]
%@ input member: cells = black
%@ clue tapa: clusters 0..8

:- tapa(C), member(C).

#program plain.
weight(C,A,1) :- tapa(C), touch(C,A), member(A).

&ring_groups(weight).

%@ rule ring-groups
%! The counted cells around a Tapa clue form groups whose weights are its numbers.
%@ helper
%@ input weight: relation 3
%@ clue tapa: clusters

% weight(Clue,Cell,Weight) holds for each cell that counts.

broken(C)  :- tapa(C), touch(C,A), not circling(C,A,_).
start(C,S) :- tapa(C), S = #min { A : touch(C,A) }.

% A group is named by its first cell, and a full ring by its first in reading order.
counted(C,A) :- weight(C,A,_).
group(C,S)   :- counted(C,S), not counted(C,A) : circling(C,A,S).
group(C,S)   :- start(C,S), counted(C,S), not broken(C), counted(C,A) : touch(C,A).

upto(C,S,S,W)   :- group(C,S), weight(C,S,W).
upto(C,S,B,W+V) :- upto(C,S,A,W), circling(C,A,B), B != S, weight(C,B,V).
group(C,S,W)    :- upto(C,S,A,W), not counted(C,B) : circling(C,A,B), B != S.

&unordered_lengths(group, tapa).

% A lone `?` is one number, which may be 0.
:- tapa(C), not tapa(C,_), #count { S : group(C,S) } > 1.
