%! near(G,C): the island of the number at G is large enough to get to C without meeting another number.
%@ helper
%@ clue numbers: numbers

shore(C)   :- numbers(G), adj(G,C).
between(C) :- numbers(A), adj(A,C), adj(C,B), A < B, numbers(B).
start(G,C) :- numbers(G), adj(G,C), not between(C), not numbers(C).
path(A,B)  :- adj(A,B), not shore(B), not numbers(B).

% spare(G,C,K): the island can get to C with K cells to spare. For a very large one, counting costs more than it saves.
counted(G)     :- numbers(G,N), N <= 60.
spare(G,C,N-2) :- start(G,C), counted(G), numbers(G,N), N > 1.
spare(G,B,K-1) :- spare(G,A,K), K > 0, path(A,B).
flood(G,C)     :- start(G,C), not counted(G).
flood(G,B)     :- flood(G,A), path(A,B).

near(G,G) :- numbers(G).
near(G,C) :- spare(G,C,_).
near(G,C) :- flood(G,C).

#show near/2.
