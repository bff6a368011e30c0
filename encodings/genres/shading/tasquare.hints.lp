%@ size 10x10
%@ setter numbers: 1..10
%@ setter black: 40%

#program shortcut.
% No square lies on two sides of a cell.
&as_parts(black).
&part_runs(group).

:- numbers(C), black(C).
:- numbers(C,N), adj(C,B), width(B,W), W*W > N.
:- numbers(C,N), #sum { W*W,B : adj(C,B), width(B,W), W*W <= N } != N.
