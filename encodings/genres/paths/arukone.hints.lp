%@ size 10x10
%@ solver --sat-prepro=2 --heuristic=Vsids,98 --restarts=L,100 --save-progress=100 --del-glue=4 --update-lbd=glucose
%@ setter ends: 5% keep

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

%@ rule matching-ends
#program shortcut.
% Labels are numbered from 0, and each cell of a line carries that number in binary.
number(L,N) :- ends(L,L), N = #count { M : ends(M,M), M < L }.
place(1)    :- number(_,1).
place(2*P)  :- place(P), number(_,2*P).

bit(C,P)     :- ends(C,L), number(L,N), place(P), N & P != 0.
{ bit(C,P) } :- lines(C), not ends(C), place(P).

:- lines(A,B), bit(A,P), not bit(B,P).
:- lines(A,B), bit(B,P), not bit(A,P).
