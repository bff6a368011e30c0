%! The runs that belong to a clue have the lengths that it lists, in any order.
%@ helper
%@ input run: relation 2 3
%@ input listed: relation 2 3

% The inputs are run(Clue,Name), run(Clue,Name,Length), listed(Clue,Runs) and listed(Clue,Index,Length).

told(K,N) :- listed(K,_,N), N != any.

% There are as many runs as entries, and enough of each told length. Each `?` takes one of those left over.
:- listed(K,Runs), #count { S : run(K,S) } != Runs.
:- told(K,N), #sum { 1,S : run(K,S,N); -1,I,listed : listed(K,I,N) } < 0.
