%@ size 10x10
%@ setter tinted: 40% keep
%@ setter numbers: 1..5

#program shortcut.
% No tinted stretch is longer than its area of tinted cells.
pool(A,A)  :- tinted(A), not tinted(B) : edge(B,A).
pool(A,C)  :- pool(A,B), adj(B,C), tinted(C).
size(K)    :- pool(A,A), K = #count { C : pool(A,C) }.
longest(N) :- N = #max { 0; K : size(K) }.

#program draft.
longest(6).
:- run(_,B,6), tinted(B).

#program setter.
&wide_lines(lines).
