%! Place tents in some cells without a tree.
%@ genre Tents
%@ also Tents and Trees
%@ text Give each tree a tent of its own in a cell that shares an edge with it. Tents stand on no tree, and do not touch
%@ text each other, not even at a corner. A number beside the board tells how many tents its row or column has.
%@ source LM 2017, round 4
%@ reading Tents and trees pair off one to one.
%@ clue trees: marks
%@ answer tents: marks
%@ draw trees: tree
%@ draw tents: tent

{ tents(C) } :- cell(C), not trees(C).

&paired(tents, trees).
&no_touch(tents).
&line_counts(tents).

%@ rule paired
%! The {member} cells and the {partner} cells pair off, so that the two of each pair share an edge.
%@ input member: cells = tents
%@ input partner: cells = trees

1 { pair(C,P) : adj(P,C) } 1 :- partner(P).
taken(C) :- pair(C,_).

:- taken(C), not member(C).
:- member(C), not taken(C).
:- pair(C,P), pair(C,Q), P < Q.
