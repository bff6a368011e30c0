%! Place tents in some cells without a tree.
%@ genre Tents
%@ source LM 2017, round 4
%@ reading Tents and trees pair off one to one.
%@ clue trees: marks
%@ answer tents: marks
%@ draw trees: tree
%@ draw tents: tent
%@ setter trees: keep 20%
%@ setter top, left: keep
%@ size 10x10

{ tents(C) } :- cell(C), not trees(C).

&paired(tents, trees).
&no_touch(tents).
&line_counts(tents).
