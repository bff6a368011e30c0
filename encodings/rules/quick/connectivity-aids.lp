% Quicker forms of connectivity, and what follows from it.

%@ rule connected-around
%! The cells around the {member} cells, no two of which share an edge, form one connected area.
%@ helper
%@ needs square
%@ input member: cells = black

% For a whole square board without blocks. Of two neighbours in its middle at least one is free, and can be the root.
middle(1000*((R+1)/2)+(K+1)/2) :- rows(R), cols(K).
root(C)      :- middle(C).
root(C+1)    :- middle(C), cell(C+1).
root(C+1000) :- middle(C), cell(C+1000), not cell(C+1).

% The steps from one cell share their condition, which grounds half as large as a condition on each target.
met(C)        :- root(C).
met(C+Offset) :- met(C), cell(C), not member(C), direction(_,Offset).

:- cell(C), not member(C), not met(C).

%@ rule connected-regions
%! The regions hang together through {member} cells that share an edge. The regions must be facts.
%@ helper
%@ input member: cells = black
%@ clue regions: regions

&meeting_regions(member).

region(R)  :- regions(_,R).
reached(R) :- R = #min { Q : region(Q) }.
reached(Q) :- reached(R), meet(R,Q).
reached(R) :- reached(Q), meet(R,Q).

:- region(R), not reached(R).

%@ rule one-line-from-region
%! There is exactly one line. The search for it starts in the first region.
%@ helper
%@ retired
%@ clue regions: regions
%@ input lines: lines

&first_region.
&one_line(lines, start).

%@ rule no-crossing
%! The {member} cells and the others, both connected, cannot cross each other.
%@ helper
%@ needs square
%@ input member: cells = black

#program lemma(square, whole).
:- square(A,B,C,D), member(A), member(D), not member(B), not member(C).
:- square(A,B,C,D), member(B), member(C), not member(A), not member(D).

% Clockwise around the board, the colour changes from member to other at most once.
along(C,C+1)    :- box(T,L,B,R), T < B, C = 1000*T+(L..R-1).
along(C,C+1000) :- box(T,L,B,R), L < R, C = 1000*(T..B-1)+R.
along(C,C-1)    :- box(T,L,B,R), T < B, C = 1000*B+(L+1..R).
along(C,C-1000) :- box(T,L,B,R), L < R, C = 1000*(T+1..B)+L.

:- #count { A : along(A,B), member(A), not member(B) } > 1.

%@ rule open-sea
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

%@ rule island-reach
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
