% Connectivity over any relation. A pair joins(X,Y) counts both ways, except in `spread`.

%@ rule spread
%! What the seeds reach by steps moves(X,Y), each from X to Y. It exports reached(X), and reaches(Seed,X), which costs
%! as much again for each seed.
%@ helper
%@ example move(A,B) :- adj(A,B), black(B).  &spread(numbers, move).
%@ input seeds: relation 1
%@ input moves: relation 2

reached(X)   :- seeds(X).
reached(Y)   :- reached(X), moves(X,Y).
reaches(S,S) :- seeds(S).
reaches(S,Y) :- reaches(S,X), moves(X,Y).

#show reached/1.  #show reaches/2.

%@ rule connected-by
%! The {member} cells, if there are any, hang together through pairs joins(A,B) of them.
%@ helper
%@ example &connected_by(black, contact).
%@ input member: cells = black
%@ input joins: relation 2

&first_cell(member).

reached(C) :- earliest(C).
reached(B) :- reached(A), joins(A,B), member(B).
reached(A) :- reached(B), joins(A,B), member(A).
:- member(C), not reached(C).

%@ rule connected-nodes
%! The nodes, if there are any, hang together through pairs joins(X,Y) of them. A node is any term, and nodes(X,C) gives
%! it a cell, by which the rule picks its root.
%@ helper
%@ example node(R,C) :- regions(C,R).  &connected_nodes(node, meet).
%@ input nodes: relation 2
%@ input joins: relation 2

node(X) :- nodes(X,_).
home(C) :- nodes(_,C).
&first_cell(home).

second(Y,C) :- nodes(X,C), nodes(Y,C), X < Y.
reached(X)  :- nodes(X,C), earliest(C), not second(X,C).
reached(Y)  :- reached(X), joins(X,Y), node(Y).
reached(X)  :- reached(Y), joins(X,Y), node(X).
:- node(X), not reached(X).

%@ rule first-cell
%! It exports earliest(C), the first {member} cell in reading order, and past(C) for the cells after it.
%@ helper
%@ example &first_cell(black).
%@ input member: cells = black

past(B)     :- next(A,B), member(A).
past(B)     :- next(A,B), past(A).
earliest(C) :- member(C), not past(C).

#show earliest/1.  #show past/1.

%@ rule no-cycles
%! The pairs joins(X,Y) close no ring. They are some of the pairs edges(X,Y), which are facts and list each pair once.
%@ helper
%@ example &no_cycles(lines, edge).
%@ input joins: relation 2
%@ input edges: relation 2

beside(X,Y; Y,X) :- edges(X,Y).
degree(X,N)      :- beside(X,_), N = #count { Y : beside(X,Y) }.

% Leaves are plucked one after another. A ring would stay.
loose(X,Y; Y,X) :- edges(X,Y), not joins(X,Y).
loose(X,Y)      :- beside(X,Y), plucked(Y).
plucked(X)      :- degree(X,N), #count { Y : loose(X,Y) } >= N-1.
:- degree(X,_), not plucked(X).
