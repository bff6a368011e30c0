% Tapa's clues: the groups in the ring around a cell.

%@ rule tapa-clues
%! The numbers in a cell are the sizes, in any order, of the groups of {member} cells in the ring around it.
%! A 0 means that there is none, and the cell itself is never a {member} cell.
%@ input member: cells = black
%@ clue tapa: clusters

weight(C,A,1) :- tapa(C), touch(C,A), member(A).

&ring_groups(weight).
:- tapa(C), member(C).

%@ rule ring-groups
%! The counted cells around a Tapa clue form groups whose weights are its numbers.
%@ helper
%@ input weight: relation 3
%@ clue tapa: clusters

% weight(Clue,Cell,Weight) holds for each cell that counts.

% B follows A clockwise around C. The sign of the cross product tells the direction, on hexagons too.
follows(C,A,B) :- touch(C,A), adj(A,B), touch(C,B),
                  (A/1000-C/1000) * (B\1000-C\1000) < (A\1000-C\1000) * (B/1000-C/1000).
broken(C)      :- touch(C,A), not follows(C,A,_).

% A group is named by its first cell, and a full ring by the cell to the east.
counted(C,A) :- weight(C,A,_).
group(C,S)   :- counted(C,S), not counted(C,A) : follows(C,A,S).
group(C,C+1) :- counted(C,C+1), not broken(C), counted(C,A) : touch(C,A).

upto(C,S,S,W)   :- group(C,S), weight(C,S,W).
upto(C,S,B,W+V) :- upto(C,S,A,W), follows(C,A,B), B != S, weight(C,B,V).
group(C,S,W)    :- upto(C,S,A,W), not counted(C,B) : follows(C,A,B), B != S.

&unordered_lengths(group, tapa).

% A lone `?` is one number, which may be 0.
:- tapa(C), not tapa(C,_), #count { S : group(C,S) } > 1.
