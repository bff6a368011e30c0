%@ rule directed-loop
#program redundant.
start(C) :- stops(C).

% A loop has as many steps as cells, so each of its cells has a way out, and no step is walked both ways.
:- way(A,D), step(A,D,B), opposite(D,E), way(B,E).
:- way(A,D), step(A,D,B), not way(B).

%@ rule white-loop
#program lemma(square).
% A loop on squares has an even length, which the solver cannot find out by counting.
&parity(member).

:- odd.

%@ rule fences
#program shortcut(square).
{ fence(C-1001,C-1000); fence(C-1,C); fence(C-1001,C-1); fence(C-1000,C) } :- cell(C).
