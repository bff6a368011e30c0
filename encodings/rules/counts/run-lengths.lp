% The lengths of the runs in a row or column.

%@ rule ordered-runs
%! The numbers beside a row or column are the lengths of its runs of {member} cells, in order.
%@ input member: cells = black
%@ clue sides: sequences

#program plain.
&line_runs(member, sides).

% K runs have ended before the Ith position seen from O.
ended(O,1,0)     :- sides(O).
ended(O,I+1,K)   :- ended(O,I,K), depth(O,N), I <= N, not run(O,I).
ended(O,I+1,K+1) :- ended(O,I,K), run(O,I).

:- sides(O,Runs), depth(O,N), not ended(O,N+1,Runs).
:- sides(O,K,N), N != any, ended(O,I,K-1), run(O,I), not run(O,I,N).

%@ rule coral-clues
%! The numbers beside a row or column are the lengths of its runs of {member} cells, in any order.
%@ text The numbers beside a row or column are the lengths of its runs of {member} cells. They are printed in ascending
%@ text order, but the runs may come in any.
%@ input member: cells = black
%@ clue top-runs, left-runs: sequences as lengths
%@ draw lengths: ascending

&line_runs(member, lengths).
&unordered_lengths(run, lengths).

%@ rule line-runs
%! The runs of {member} cells in the lines that have a clue. It exports run(O,I,N): one of length N ends at the Ith
%! position seen from O.
%@ helper
%@ example &line_runs(black, sides).  :- run(_,_,N), N > 3.
%@ input member: cells = black
%@ input clued: relation 1

on(O,I) :- clued(O), view(O,I,C), member(C).

upto(O,I,1)     :- on(O,I), not on(O,I-1).
upto(O,I+1,N+1) :- upto(O,I,N), on(O,I+1).

% A run of length N ends at the Ith position seen from O.
run(O,I)   :- on(O,I), not on(O,I+1).
run(O,I,N) :- upto(O,I,N), not on(O,I+1).

#show run/2.  #show run/3.

%@ rule unordered-lengths
%! The runs that belong to a clue have the lengths that it lists, in any order.
%@ helper
%@ input run: relation 2 3
%@ input listed: relation 2 3

% The inputs are run(Clue,Name), run(Clue,Name,Length), listed(Clue,Runs) and listed(Clue,Index,Length).

told(K,N) :- listed(K,_,N), N != any.

% There are as many runs as entries, and enough of each told length. Each `?` takes one of those left over.
:- listed(K,Runs), #count { S : run(K,S) } != Runs.
:- told(K,N), #sum { 1,S : run(K,S,N); -1,I,listed : listed(K,I,N) } < 0.
