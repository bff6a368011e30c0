%! Islands never close a ring, alone or with the edge of the board: it would cut the sea in two.
%@ helper
%@ needs square
%@ input island: relation 2
%@ input sea: cells = black

coastal(G) :- island(G,C), rim(C).
ashore(C)  :- island(G,C), coastal(G).

% Where two land cells meet at a corner alone, they are neither of one island nor both tied to the edge.
:- island(G,A), island(G,A+1001), sea(A+1), sea(A+1000).
:- island(G,A), island(G,A+999),  sea(A-1), sea(A+1000).
:- ashore(A), ashore(A+1001), sea(A+1), sea(A+1000).
:- ashore(A), ashore(A+999),  sea(A-1), sea(A+1000).
