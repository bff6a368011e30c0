%! Draw lines through the centres of neighbouring cells. Cells may stay empty.
%@ genre Arukone
%@ source LM 2017, round 1
%@ size 10x10
%@ clue ends: labels
%@ answer lines: lines
%@ solver --sat-prepro=2 --heuristic=Vsids,98 --restarts=L,100 --save-progress=100 --del-glue=4 --update-lbd=glucose
%@ setter ends: 5% keep

&reject("the end {C:ends} at {C:cell} has no partner") :- ends(C,L), #count { A : ends(A,L) } < 2.
&reject("the label {L:ends} at {L:cell} stands at more than two ends") :- ends(L,L), #count { A : ends(A,L) } > 2.

#program plain.
{ lines(A,B) } :- edge(A,B).

&open_lines(ends).
&matching_ends.

#program shortcut.
% The same, on routes, from which only the reduction lets the lines differ.
{ route(A,B) } :- edge(A,B).

&open_lines(ends, route).
&matching_ends(route).

lines(A,B) :- route(A,B), not changed(A,B).
lines(A,B) :- changed(A,B), not route(A,B).

#program reduction.
% Any solution can be pulled taut step by step, and the last step leaves room for a detour.
% So if there are two solutions, then two are taut, or one is taut and has a detour.
&taut_lines(ends, route).
&detour(route).

changed(A,B) :- toggled(A,B).

#program layout.
&end_layout.
